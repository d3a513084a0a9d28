// The command line: with and without its output, and on each engine.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { executable, run, step, targetDir } from "../scripts/shell.mjs";
import { atLeast, reported } from "./race.mjs";
import { damBreakOf, SIZES, tutorialDamBreak } from "./workloads.mjs";

export const buildCommandLine = () => step("Compiling the command line", () => run("cargo", ["build", "--release"]));

const OUTPUTS = {
  "no output": ["--format", "none", "--measure-every", "1"],
  "no output, 1 thread": ["--format", "none", "--measure-every", "1", "--threads", "1"],
  instruments: ["--format", "none"],
  "instruments and VTK": ["--format", "vtk"],
  "instruments, VTK and CSV (the default)": [],
};

/** Runs a scene, and returns its summary.json. */
async function summaryOf(scene, until, flags) {
  const out = mkdtempSync(join(tmpdir(), "meniscus-bench-"));
  try {
    writeFileSync(join(out, "dam.json"), JSON.stringify(scene));
    const args = ["run", join(out, "dam.json"), "--until", String(until), "--out", out, "--overwrite", ...flags];
    await run(join(targetDir, "release", executable("meniscus")), args, { stdio: ["ignore", "ignore", "inherit"] });
    return JSON.parse(readFileSync(join(out, "summary.json"), "utf8"));
  } finally {
    rmSync(out, { recursive: true });
  }
}

export async function timeCommandLine(size) {
  const timings = [];
  for (const [output, flags] of Object.entries(OUTPUTS)) {
    const { wallSeconds, steps, count } = await summaryOf(tutorialDamBreak(SIZES[size]), 0.5, flags);
    timings.push({ title: `${count} particles, ${steps} steps: ${output}`, ms: wallSeconds * 1000 });
  }
  return { timings };
}

const QUIET = ["--format", "none", "--measure-every", "1000", "--snapshot-every", "1000"];
const ONE_STEP = 1e-9;
const LONG_ENOUGH_SECONDS = 5;

/** Particle-steps a second, in a run long enough to bury its start: compiling shaders, and the upload. */
async function rate(scene, flags) {
  for (let until = ONE_STEP; ; ) {
    const { time, wallSeconds, steps, count } = await summaryOf(scene, until, [...QUIET, ...flags]);
    if (wallSeconds > LONG_ENOUGH_SECONDS) return (count * steps) / wallSeconds;
    until = time * Math.min(20, (2 * LONG_ENOUGH_SECONDS) / wallSeconds);
  }
}

export async function timeNativeGpu(space) {
  const onGpu = ["--engine", "gpu"];
  const { adapter } = await summaryOf(damBreakOf(100, space), ONE_STEP, [...QUIET, ...onGpu]).catch(() => ({}));
  if (!adapter || adapter.includes("software")) {
    return { marks: [reported(`No GPU to time${adapter ? `, only ${adapter}` : ""}`, Number.NaN)] };
  }
  const scene = damBreakOf(1e6, space);
  const [gpu, core] = [await rate(scene, onGpu), await rate(scene, ["--threads", "1"])];
  const title = `Particle-steps a second at 1M, on ${adapter}`;
  // The mark is for a data-centre card, so a smaller one may well miss it.
  const speed = space === "2d" ? atLeast(title, gpu, 1e9) : reported(title, gpu);
  return { marks: [speed, atLeast("The GPU against one thread", gpu / core, 20)] };
}
