// The native command line, for tests written in JavaScript.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { commandLine } from "../scripts/native.mjs";

/** Calls `meniscus run` with these arguments, and returns what `read` makes of its output folder. */
export function runCommandLine(args, read) {
  const out = mkdtempSync(join(tmpdir(), "meniscus-"));
  try {
    execFileSync(commandLine(), ["run", ...args.map(String), "--out", out]);
    return read(out);
  } finally {
    rmSync(out, { recursive: true });
  }
}
