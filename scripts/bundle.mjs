// Turns www/ and the compiled wasm into the npm package and the static site.
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, runNpmProgram, step } from "./shell.mjs";

const pkg = join(root, "pkg");

export const buildLibrary = () =>
  step("Writing the library to pkg/", async () => {
    for (const name of readdirSync(pkg)) if (name !== "README.md") rmSync(join(pkg, name), { recursive: true });
    const entries = { index: "www/api/index.ts", element: "www/element/index.ts" };
    const input = Object.fromEntries(Object.entries(entries).filter(([, path]) => existsSync(join(root, path))));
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
    cpSync(join(root, "www/wasm/meniscus.d.ts"), join(pkg, "types/wasm/meniscus.d.ts"));
  });

export const buildSite = () =>
  step("Writing the site to www/dist/", () => runNpmProgram("vite", ["build"], { cwd: join(root, "www") }));
