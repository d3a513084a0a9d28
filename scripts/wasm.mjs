// Compiles the crate to www/wasm/: VARIANT.wasm and its JavaScript glue VARIANT.js.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { cache, WASM_TARGET } from "./setup.mjs";
import { executable, root, run, runNpmProgram, step, targetDir, together } from "./shell.mjs";

const outDir = join(root, "www/wasm");

/** iOS refuses to reserve a larger shared memory. */
const SHARED_MEMORY_BYTES = 256 * 2 ** 20;

/** The solver's builds. A page loads one of them. */
export const VARIANTS = {
  simd: { rustFlags: ["-Ctarget-feature=+simd128"], cargoArgs: [], env: {} },
  threads: {
    rustFlags: [
      "-Ctarget-feature=+simd128,+atomics,+bulk-memory",
      ...["--shared-memory", "--import-memory", `--max-memory=${SHARED_MEMORY_BYTES}`]
        .concat(["__wasm_init_tls", "__tls_size", "__tls_align", "__tls_base"].map((name) => `--export=${name}`))
        .map((argument) => `-Clink-arg=${argument}`),
    ],
    // The stock standard library has no atomics. Rebuilding it is an unstable Cargo feature.
    // Its sorting and printing, which no step uses, are built small.
    cargoArgs: ["--features", "threads", "-Zbuild-std=panic_abort,std", "-Zbuild-std-features=optimize_for_size"],
    env: { RUSTC_BOOTSTRAP: "1" },
  },
};

/** The GPU engine, which every build of the solver can load. It only encodes commands, so it is built small. */
const GPU = { rustFlags: ["-Ctarget-feature=+simd128", "-Copt-level=s"], cargoArgs: ["--features", "gpu"], env: {} };

const digest = (...parts) => parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");

/** wasm-bindgen is built once for each version that Cargo.lock has named. */
async function installBindgen() {
  const [, version] = readFileSync(join(root, "Cargo.lock"), "utf8").match(/"wasm-bindgen"\s+version = "(.+)"/);
  const source = digest(readFileSync(join(root, "scripts/bindgen/main.rs"))).slice(0, 8);
  const tool = join(cache, executable(`bindgen-${version}-${source}`));
  if (existsSync(tool)) return tool;
  await step(`Building wasm-bindgen ${version} (once; about a minute)`, () =>
    run("cargo", ["build", "--package", "meniscus-bindgen", "--example", "bindgen", "--profile", "tool"]),
  );
  mkdirSync(cache, { recursive: true });
  copyFileSync(join(targetDir, "tool/examples", executable("bindgen")), `${tool}.${process.pid}`);
  renameSync(`${tool}.${process.pid}`, tool);
  return tool;
}

let installing;
const bindgenTool = () => (installing ??= installBindgen());

export const bindgen = async (input, folder) => run(await bindgenTool(), [input, folder]);

export const optimise = (input, output) => runNpmProgram("wasm-opt", ["-O3", input, "-o", output]);

/** wasm-bindgen-rayon starts its workers with a call that wasm-bindgen answers with a warning, once for each. */
const quietPool = {
  name: "quiet-pool",
  transform: (code) =>
    code.replace(
      "pkg.default(data.module, data.memory)",
      "pkg.default({ module_or_path: data.module, memory: data.memory })",
    ),
};

/** Folds the glue's imports into one file, which pool workers can then load by its URL alone. */
async function bundleGlue(entry, variant, quick) {
  const { build } = await import("vite");
  const lib = { entry, formats: ["es"], fileName: () => `${variant}.js` };
  const rolldownOptions = { output: { minify: !quick } };
  await build({
    configFile: false,
    logLevel: "warn",
    plugins: [quietPool],
    build: { lib, outDir, emptyOutDir: false, minify: false, rolldownOptions },
  });
}

async function buildVariant(variant, quick) {
  const { rustFlags, cargoArgs, env } = VARIANTS[variant] ?? GPU;
  const profile = quick ? "quick" : "release";
  // Each variant has its own folder, because a change of flags would rebuild everything.
  const folder = join(targetDir, variant);
  const flags = [...rustFlags, `--remap-path-prefix=${homedir()}=~`];
  const what = ["--lib", "--crate-type", "cdylib", "--no-default-features", "--target", WASM_TARGET];
  await run("cargo", ["rustc", ...what, "--profile", profile, "--target-dir", folder, ...cargoArgs], {
    env: { ...env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
  });

  const compiled = join(folder, WASM_TARGET, profile, "meniscus.wasm");
  const bound = join(folder, `bound-${profile}`);
  const [wasm, stamp] = [join(bound, "meniscus_bg.wasm"), join(bound, "stamp")];
  const inputs = digest(readFileSync(compiled), readFileSync(import.meta.filename));
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== inputs) {
    rmSync(bound, { recursive: true, force: true });
    await bindgen(compiled, bound);
    if (!quick) await optimise(wasm, wasm);
    writeFileSync(stamp, inputs);
  }
  await bundleGlue(join(bound, "meniscus.js"), variant, quick);
  copyFileSync(wasm, join(outDir, `${variant}.wasm`));
  copyFileSync(join(bound, "meniscus.d.ts"), join(outDir, variant === "gpu" ? "gpu.d.ts" : "meniscus.d.ts"));
}

/** Builds these variants and removes the others, so that no stale solver is ever loaded. */
export async function buildWasm({ variants = Object.keys(VARIANTS), quick = false } = {}) {
  for (const variant of Object.keys(VARIANTS).filter((variant) => !variants.includes(variant))) {
    for (const extension of ["js", "wasm"]) rmSync(join(outDir, `${variant}.${extension}`), { force: true });
  }
  const note = quick ? "quick" : "a few minutes the first time";
  await step(`Compiling to WebAssembly: ${variants.join(", ")} and gpu (${note})`, () =>
    // Side by side, because link-time optimisation keeps only one core busy.
    together([bindgenTool(), ...[...variants, "gpu"].map((variant) => buildVariant(variant, quick))]),
  );
}
