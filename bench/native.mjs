// The command line, with and without its output.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { executable, run, step, targetDir } from "../scripts/shell.mjs";
import { SIZES, tutorialDamBreak } from "./workloads.mjs";

export const buildCommandLine = () => step("Compiling the command line", () => run("cargo", ["build", "--release"]));

const OUTPUTS = {
  "no output": ["--format", "none", "--measure-every", "1"],
  "no output, 1 thread": ["--format", "none", "--measure-every", "1", "--threads", "1"],
  instruments: ["--format", "none"],
  "instruments and VTK": ["--format", "vtk"],
  "instruments, VTK and CSV (the default)": [],
};

export async function timeCommandLine(size) {
  const out = mkdtempSync(join(tmpdir(), "meniscus-bench-"));
  const scene = join(out, "dam.json");
  writeFileSync(scene, JSON.stringify(tutorialDamBreak(SIZES[size])));
  const timings = [];
  for (const [output, flags] of Object.entries(OUTPUTS)) {
    const args = ["run", scene, "--until", "0.5", "--out", out, "--overwrite", ...flags];
    await run(join(targetDir, "release", executable("meniscus")), args, { stdio: ["ignore", "ignore", "inherit"] });
    const { wallSeconds, steps, count } = JSON.parse(readFileSync(join(out, "summary.json"), "utf8"));
    timings.push({ title: `${count} particles, ${steps} steps: ${output}`, ms: wallSeconds * 1000 });
  }
  rmSync(out, { recursive: true });
  return { timings };
}
