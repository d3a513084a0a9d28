// npm run pin: rewrites the tracked files that follow from the Rust, after a change that was meant to move them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PIN_FILE, runNatively, SCENES } from "../tests/determinism/scenes.mjs";
import { commandLine } from "./native.mjs";
import { setUp } from "./setup.mjs";
import { main, outputOf, root } from "./shell.mjs";

await main(async () => {
  await setUp();
  writeFileSync(join(root, "scene.schema.json"), `${outputOf(commandLine(), ["schema"])}\n`);
  const hashes = Object.entries(SCENES).map(([name, file]) => [name, runNatively(file, 1).stateHash]);
  writeFileSync(PIN_FILE, `${JSON.stringify(Object.fromEntries(hashes), null, 2)}\n`);
  console.log(`Wrote scene.schema.json and ${hashes.length} state hashes.`);
});
