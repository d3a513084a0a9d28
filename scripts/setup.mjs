// Finds or installs what the build needs. This file runs before node_modules exists.
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { Failure, findProgram, outputOf, root, run, runNpmProgram, step, windows } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96";

/** Tools live outside the checkout, so that every clone and worktree shares them. */
export const cache =
  process.env.MENISCUS_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache"), "meniscus");

export async function setUp() {
  await installPackages(root);
  await findRust();
}

/** Runs `npm ci` in a folder, unless its node_modules is newer than its lock file, or came from the same one. */
export async function installPackages(folder) {
  const changed = (file) => statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") >= changed("package-lock.json")) return;
  const [lock, stamp] = [readFileSync(join(folder, "package-lock.json")), join(folder, "node_modules/.installed-lock")];
  if (existsSync(stamp) && lock.equals(readFileSync(stamp))) return;
  await step("Installing npm packages", () =>
    runNpmProgram("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd: folder }),
  );
  writeFileSync(stamp, lock);
}

/** The threaded build recompiles the standard library, so it needs that library's source too. */
function rustOnPathWillDo() {
  const sysroot = outputOf("rustc", ["--print", "sysroot"]);
  if (!sysroot) return false;
  const minor = (text, pattern) => Number(text.match(pattern)[1]);
  const needed = minor(readFileSync(join(root, "Cargo.toml"), "utf8"), /rust-version = "1\.(\d+)/);
  return (
    minor(outputOf("rustc", ["--version"]), /1\.(\d+)/) >= needed &&
    [WASM_TARGET, "src/rust/library"].every((part) => existsSync(join(sysroot, "lib/rustlib", part)))
  );
}

/** Leaves a suitable Rust first on this process's PATH: the user's, else conda-forge's, else rustup's. */
async function findRust() {
  if (rustOnPathWillDo()) return;

  const usersPath = process.env.PATH;
  const prefix = join(cache, `rust-${CONDA_RUST}`);
  process.env.PATH = [join(prefix, windows ? "Library/bin" : "bin"), usersPath].join(delimiter);
  if (rustOnPathWillDo()) return;

  const conda = findProgram("micromamba", "mamba", "conda");
  if (conda) {
    const packages = ["rust", "rust-src", `rust-std-${WASM_TARGET}`].map((name) => `${name}=${CONDA_RUST}`);
    await step(`Installing Rust ${CONDA_RUST} with its WebAssembly target from conda-forge, into ${prefix}`, () =>
      run(conda, [
        "create",
        "--yes",
        "--quiet",
        "--prefix",
        prefix,
        "--override-channels",
        "-c",
        "conda-forge",
        ...packages,
      ]),
    ).catch((error) => console.error(error.message));
    if (rustOnPathWillDo()) return;
  }

  process.env.PATH = usersPath;
  if (findProgram("rustup")) {
    const parts = ["--target", WASM_TARGET, "--component", "rust-src,clippy,rustfmt"];
    await step("Installing stable Rust with its WebAssembly target through rustup", () =>
      run("rustup", ["toolchain", "install", "stable", "--profile", "minimal", "--no-self-update", ...parts]),
    );
    process.env.RUSTUP_TOOLCHAIN = "stable";
    if (rustOnPathWillDo()) return;
  }
  throw new Failure(
    `Meniscus needs Rust with the ${WASM_TARGET} target and rust-src.\n` +
      "Install rustup (https://rustup.rs) or a conda client such as micromamba, and run this again.",
  );
}
