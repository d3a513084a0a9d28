/** Times throwaway copies of a scene on each engine. */

import { affordable, clamp, FIRST_TRIAL_COUNT, type Limits } from "../budget.ts";
import type { Count, EngineLap } from "../protocol.ts";
import type { Stage } from "../stage.ts";
import type { Adapter } from "./adapter.ts";
import { Loan } from "./loan.ts";
import type { Gpu } from "./module.ts";

export type Copier = (count: Count) => Stage;

/** Steps on this GPU, or else on this many threads. */
type Worker = Gpu | number;

const FRAME_MS = 1000 / 60;
const LAP_MS = 150;
/** The GPU's share of a frame. It must draw, too. */
const GPU_SHARE = 0.75;

/** Doubles a batch until it lasts `ms`, or has `enough` steps. On the GPU, the time includes reading it back. */
async function time(worker: Worker, stage: Stage, ms: number, enough = Number.POSITIVE_INFINITY) {
  const loan = typeof worker === "number" ? undefined : new Loan(worker, stage);
  if (typeof worker === "number") for (const figure of stage.figures) figure.setThreads(worker);
  const batch = async (steps: number) => {
    const start = performance.now();
    const taken = (await loan?.run(Number.POSITIVE_INFINITY, steps)) ?? 0;
    if (loan?.error) throw loan.error;
    if (taken < steps) stage.step(steps - taken);
    return performance.now() - start;
  };
  let msPerStep = Number.POSITIVE_INFINITY;
  try {
    // The first also compiles the shaders and uploads the particles.
    msPerStep = await batch(1);
    for (let steps = 1; ; steps *= 2) {
      msPerStep = (await batch(steps)) / steps;
      if (msPerStep * steps >= ms || steps >= enough) return Math.min(msPerStep, (await batch(steps)) / steps);
    }
  } catch (error) {
    // A copy that blows up has been timed all the same, and says nothing about the reader's own run.
    if ((error as Error).name === "UnstableError") return msPerStep;
    throw error;
  } finally {
    loan?.free();
    stage.free();
  }
}

/** Seconds of solving for each second watched. */
async function load(worker: Worker, stage: Stage): Promise<number> {
  const stepsPerFrame = stage.setup.speed / 60 / stage.main.timeStep;
  return ((await time(worker, stage, 2 * FRAME_MS, stepsPerFrame)) * stepsPerFrame) / FRAME_MS;
}

export async function isGpuFaster(gpu: Gpu, threads: number, copy: Copier, count: Count): Promise<boolean> {
  return (await load(gpu, copy(count))) < (await load(threads, copy(count)));
}

/** A GPU is far from full at a small count, so the count goes up by stages. */
export async function countForGpu(gpu: Gpu, copy: Copier, limits: Limits): Promise<number> {
  if (limits[0] === limits[1]) return limits[0];
  for (let count = clamp(FIRST_TRIAL_COUNT, limits); ; ) {
    const stage = copy(count);
    const dimension = stage.main.scene().tank.length;
    const next = affordable(count, GPU_SHARE / (await load(gpu, stage)), dimension, limits);
    if (next < 1.3 * count) return next;
    count = Math.min(next, 4 * count);
  }
}

/** `gpu` is the reason, if there is none to race. */
export async function race(copy: Copier, pool: number, gpu: Gpu | string, adapter?: Adapter): Promise<EngineLap[]> {
  const lap = async (racer: EngineLap["racer"], threads: number, worker: Worker | string): Promise<EngineLap> => {
    const stage = copy("scene");
    const { count } = stage.main.stats();
    const entry = {
      racer,
      threads,
      count,
      software: false,
      detail: "",
      ...(racer === "gpu" && adapter ? { software: adapter.software, detail: adapter.name } : {}),
    };
    if (typeof worker !== "string") return { ...entry, rate: (1000 * count) / (await time(worker, stage, LAP_MS)) };
    stage.free();
    return { ...entry, detail: worker, rate: undefined };
  };
  const alone = globalThis.crossOriginIsolated
    ? "Only one core is to be had here."
    : "This host allows the page only one thread.";
  return [await lap("core", 1, 1), await lap("cores", pool, pool > 1 ? pool : alone), await lap("gpu", 0, gpu)];
}
