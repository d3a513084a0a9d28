// npm run test:install: the package's tests, on the last commit as npm and cargo install it from a git URL.
import { setUp } from "./setup.mjs";
import { main, runNpmProgram, step } from "./shell.mjs";

await main(async () => {
  await setUp();
  const { installChromium } = await import("./chromium.mjs");
  await installChromium();
  await step("Installing from git, which compiles everything twice over (about ten minutes)", () =>
    runNpmProgram("playwright", ["test", "tests/package"], { env: { MENISCUS_FROM_GIT: "1" } }),
  );
});
