// The command line that the tests drive.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { executable, root, targetDir } from "./shell.mjs";

let built = false;

/**
 * The path of an up-to-date `meniscus`. It is built as `cargo test` builds it: `cargo build` would
 * give the dependencies other features, and so compile the solver a second time.
 */
export function commandLine() {
  if (!built) execFileSync("cargo", ["test", "--quiet", "--no-run", "--test", "cli"], { cwd: root, stdio: "inherit" });
  built = true;
  return join(targetDir, "debug", executable("meniscus"));
}
