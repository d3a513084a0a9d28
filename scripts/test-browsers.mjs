// npm run test:browsers [-- firefox webkit]: the last build's story, in the browsers that npm test does not drive.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { installPackages } from "./setup.mjs";
import { Failure, findProgram, main, pick, root, run, step } from "./shell.mjs";

const PROGRAMS = { firefox: ["firefox-esr", "firefox"], webkit: ["WebKitWebDriver"] };

function find(names) {
  const found = findProgram(...names);
  if (found) return found;
  throw new Failure(`${names[0]} is not on PATH. docs/development.md lists the packages to install.`);
}

await main(async () => {
  const browsers = pick(PROGRAMS, process.argv.slice(2)).map((name) => [name, find(PROGRAMS[name])]);
  if (!existsSync(join(root, "pkg/index.js"))) throw new Failure("Run npm run build first.");
  for (const folder of [root, join(root, "tests/other-browsers")]) await installPackages(folder);
  // Neither has WebGL2 without a display.
  const display = ["--auto-servernum", "--server-args=-screen 0 1440x1000x24"];
  for (const [name, program] of browsers) {
    await step(`The story in ${name}`, () =>
      run(find(["xvfb-run"]), [
        ...display,
        process.execPath,
        "--test-reporter=spec",
        "tests/other-browsers/story.mjs",
        name,
        program,
      ]),
    );
  }
});
