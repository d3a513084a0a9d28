// npm test [-- lint rust validate build node browser]
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildLibrary, buildSite, buildTypes } from "./bundle.mjs";
import { commandLine } from "./native.mjs";
import { setUp, WASM_TARGET } from "./setup.mjs";
import { main, pick, root, run, runNpmProgram, step } from "./shell.mjs";
import { buildWasm } from "./wasm.mjs";
import { checkWeight } from "./weight.mjs";

const clippy = (...args) => run("cargo", ["clippy", ...args, "--", "--deny", "warnings"]);

const stages = {
  async lint() {
    await step("Biome", () => runNpmProgram("biome", ["ci", "--error-on-warnings", "."]));
    await step("rustfmt", () => run("cargo", ["fmt", "--all", "--check"]));
    await step("clippy, native", () => clippy("--all-targets"));
    await step("clippy, WebAssembly", () => clippy("--lib", "--no-default-features", "--target", WASM_TARGET));
  },
  async rust() {
    await step("Rust tests (a few minutes)", () => run("cargo", ["test"]));
  },
  async validate() {
    await step("Validation", () => run(commandLine(), ["validate", "--marks-only"]));
  },
  async build() {
    await buildWasm();
    await buildLibrary();
    await buildTypes();
    await buildSite();
    await checkWeight();
  },
  async node() {
    const files = readdirSync(join(root, "tests"), { recursive: true }).filter((name) =>
      /^(?!.*node_modules).*\.node\.mjs$/.test(name),
    );
    await step("Node tests", () => run(process.execPath, ["--test", ...files.map((name) => join("tests", name))]));
  },
  async browser() {
    const { installChromium } = await import("./chromium.mjs");
    await installChromium();
    await step("Browser tests", () => runNpmProgram("playwright", ["test"]));
  },
};

await main(async () => {
  const chosen = pick(stages, process.argv.slice(2));
  await setUp();
  for (const name of chosen) await stages[name]();
  console.error(`\nPassed: ${chosen.join(", ")}.`);
});
