// npm test [-- lint rust validate build gpu node browser]
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildLibrary, buildSite, buildTypes } from "./bundle.mjs";
import { commandLine } from "./native.mjs";
import { setUp, WASM_TARGET } from "./setup.mjs";
import { main, pick, root, run, runNpmProgram, step, targetDir, together } from "./shell.mjs";
import { buildWasm } from "./wasm.mjs";
import { checkWeight } from "./weight.mjs";

const clippy = (...args) => run("cargo", ["clippy", ...args, "--", "--deny", "warnings"]);

const stages = {
  async lint() {
    await step("Biome", () => runNpmProgram("biome", ["ci", "--error-on-warnings", "."]));
    await step("rustfmt", () => run("cargo", ["fmt", "--all", "--check"]));
    await step("clippy, native", () => clippy("--all-targets"));
    for (const [folder, features] of Object.entries({ simd: "", gpu: "gpu" })) {
      // In the build's own folder, which has the macros compiled already.
      const asBuilt = ["--target", WASM_TARGET, "--release", "--target-dir", join(targetDir, folder)];
      const what = ["--lib", "--no-default-features", `--features=${features}`];
      await step(`clippy, WebAssembly, ${folder}`, () => clippy(...what, ...asBuilt));
    }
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
  async gpu() {
    const env = (await import("./chromium.mjs")).softwareAdapter();
    const those = ["test", "--test", "physics", "--test", "cli", "--", "--ignored"];
    await step("Tests of the GPU engine", () => run("cargo", those, { env }));
  },
  async node() {
    const files = readdirSync(join(root, "tests"), { recursive: true }).filter((name) =>
      /^(?!.*node_modules).*\.node\.mjs$/.test(name),
    );
    await step("Node tests", () => run(process.execPath, ["--test", ...files.map((name) => join("tests", name))]));
  },
  async browser() {
    await step("Browser tests", () => runNpmProgram("playwright", ["test"]));
  },
};

await main(async () => {
  const chosen = pick(stages, process.argv.slice(2));
  await setUp();
  const inTurn = async (...names) => {
    for (const name of names) if (chosen.includes(name)) await stages[name]();
  };
  // These need Chromium, or its software adapter.
  const afterwards = ["gpu", "node", "browser"];
  // Each of these leaves a core idle at times, which the others fill.
  await together([
    inTurn("build"),
    inTurn("rust", "validate", "lint"),
    afterwards.some((name) => chosen.includes(name)) &&
      import("./chromium.mjs").then(({ installChromium }) => installChromium()),
  ]);
  await inTurn(...afterwards);
  console.error(`\nPassed: ${chosen.join(", ")}.`);
});
