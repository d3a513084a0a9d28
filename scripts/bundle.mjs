// Turns www/ and the compiled wasm into the npm package and the static site.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, runNpmProgram, step } from "./shell.mjs";

const pkg = join(root, "pkg");

export const buildLibrary = () =>
  step("Writing the library to pkg/", async () => {
    for (const name of readdirSync(pkg)) if (name !== "README.md") rmSync(join(pkg, name), { recursive: true });
    const input = { index: "www/api/index.ts", element: "www/element/index.ts" };
    const { build } = await import("vite");
    // Not Vite's library mode, which would inline the wasm as base64.
    await build({
      configFile: false,
      root,
      base: "./",
      logLevel: "warn",
      worker: { format: "es" },
      build: {
        outDir: pkg,
        emptyOutDir: false,
        modulePreload: false,
        license: { fileName: "THIRD-PARTY.md" },
        assetsInlineLimit: 0,
        rolldownOptions: { input, preserveEntrySignatures: "strict", output: { entryFileNames: "[name].js" } },
      },
    });
  });

/** Type-checks all of www/ on the way. */
export const buildTypes = () =>
  step("Checking types, and writing them to pkg/types/", async () => {
    await runNpmProgram("tsc", [
      "--noEmit",
      "false",
      "--declaration",
      "--emitDeclarationOnly",
      "--outDir",
      "pkg/types",
    ]);
    for (const name of ["site", "story", "book", "embed", "vite.config.d.ts"])
      rmSync(join(pkg, "types", name), { recursive: true });
    mkdirSync(join(pkg, "types/wasm"), { recursive: true });
    for (const file of ["wasm/meniscus.d.ts", "wasm/gpu.d.ts"]) {
      const bindings = readFileSync(join(root, "www", file), "utf8");
      writeFileSync(join(pkg, "types", file), `/// <reference lib="esnext.disposable" />\n${bindings}`);
    }
  });

/** The element as one classic script, with its worker and the one-thread solver inside. */
async function buildEmbed() {
  const { build } = await import("vite");
  const [{ output }] = await build({
    configFile: false,
    root,
    logLevel: "warn",
    resolve: { alias: [{ find: /^\.[\w./]*\/(builds|spawn)\.ts$/, replacement: join(root, "www/embed/$1.ts") }] },
    build: { write: false, lib: { entry: "www/embed/script.ts", formats: ["iife"], name: "meniscus" } },
  });
  // Without the byte-order mark, a classic script is read in the encoding of the page that loads it.
  writeFileSync(join(root, "www/dist/embed.js"), `\uFEFF${output[0].code}`);
  for (const file of ["gpu.js", "gpu.wasm"]) copyFileSync(join(root, "www/wasm", file), join(root, "www/dist", file));
}

export const buildSite = () =>
  step("Writing the site to www/dist/", async () => {
    await runNpmProgram("vite", ["build"], { cwd: join(root, "www") });
    await buildEmbed();
  });
