// The pinned runs. Each scene is large enough to keep four threads working.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runCommandLine } from "../command-line.mjs";

export const UNTIL = 0.08;
export const PIN_FILE = join(import.meta.dirname, "hashes.json");
export const HINT = "If the physics was meant to change, run `npm run pin`.";

const folder = join(import.meta.dirname, "scenes");
export const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));
export const SCENES = Object.fromEntries(readdirSync(folder).map((name) => [name, join(folder, name)]));

export const runNatively = (file, threads) =>
  runCommandLine([file, "--until", UNTIL, "--threads", threads, "--format", "none"], (out) =>
    readJson(join(out, "summary.json")),
  );
