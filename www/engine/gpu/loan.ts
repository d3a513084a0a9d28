/** A stage whose steps are taken on the GPU. Batches go out at once, and land in their own time. */

import { toJson } from "../../api/json.ts";
import type { GpuRun } from "../../wasm/gpu.js";
import type { Figure } from "../../wasm/meniscus.js";
import { clamp } from "../budget.ts";
import type { Work } from "../meter.ts";
import type { Stage } from "../stage.ts";
import type { Gpu } from "./module.ts";

const FIRST_BATCH_STEPS = 4;
/** How long a batch may last when no frame is waiting for it. */
const LONGEST_BATCH_MS = 200;

const noWork = (): Work => ({ steps: 0, simulated: 0, solving: 0 });

export class Loan {
  /** What ended it. The stage keeps the last state that landed. */
  error: Error | undefined;
  readBackMs = 0;
  readonly #stage: Stage;
  readonly #runs = new Map<Figure, GpuRun>();
  #landed = Promise.resolve();
  #away = 0;
  #busySince = 0;
  /** How long the shortest batches have lately taken to come back. */
  #latencyMs = 0;
  #goal = 0;
  #mostSteps = FIRST_BATCH_STEPS;
  #work = noWork();

  constructor(gpu: Gpu, stage: Stage) {
    this.#stage = stage;
    try {
      for (const figure of stage.figures) this.#runs.set(figure, gpu(figure.startLoan()));
    } catch (error) {
      this.error = error as Error;
    }
  }

  /** When it is not, the CPU must take the steps. */
  get isOpen(): boolean {
    return !this.error && this.#runs.size > 0 && this.#stage.figures.every((figure) => figure.canBeLent);
  }

  /** Resolves when nothing is away, after which the stage can be changed and lose no steps. */
  get landed(): Promise<void> {
    return this.#landed;
  }

  /** Sends the next `seconds` off, or as much of them as every pane can manage in about `budgetMs`. */
  send(seconds: number, budgetMs: number): void {
    const { figures, main } = this.#stage;
    const reach = figures.map(({ time, timeStep }) => time + 2 * this.#mostSteps * timeStep);
    this.#goal = Math.min(Math.max(this.#goal, main.clock) + seconds, ...reach);
    for (const figure of figures) this.#submit(figure, seconds, this.#goal, this.#mostSteps, budgetMs / figures.length);
  }

  /** Takes every pane to the time `until`, or the main one on by `steps` if that is sooner. Returns those taken. */
  async run(until: number, steps: number): Promise<number> {
    const { figures, main } = this.#stage;
    const taken = await this.#runOne(main, until, steps);
    for (const figure of figures) await this.#runOne(figure, main.clock, Number.POSITIVE_INFINITY);
    [this.#goal, this.#work] = [0, noWork()];
    return taken;
  }

  /** What has landed since the last call. */
  takeWork(): Work {
    const work = this.#work;
    this.#work = noWork();
    return work;
  }

  /** Batches that are still away are dropped. */
  free(): void {
    for (const run of this.#runs.values()) run.free();
    this.#runs.clear();
  }

  async #runOne(figure: Figure, until: number, steps: number): Promise<number> {
    let taken = 0;
    while (this.isOpen && figure.time < until && taken < steps) {
      const before = this.#work.steps;
      this.#submit(figure, 0, until, Math.min(steps - taken, this.#mostSteps), LONGEST_BATCH_MS);
      await this.#landed;
      taken += this.#work.steps - before;
    }
    return taken;
  }

  #submit(figure: Figure, seconds: number, until: number, mostSteps: number, budgetMs: number): void {
    const [run, batch] = [this.#runs.get(figure), figure.nextBatch(seconds, until, mostSteps)];
    if (!run || !batch) return;
    const fail = (error: unknown) => {
      this.error ??= error as Error;
    };
    try {
      const receipt = run.submit(batch, toJson(figure.scene()));
      if (this.#away++ === 0) this.#busySince = performance.now();
      // WebGPU may finish reading buffers in any order, so each waits for the one before.
      this.#landed = this.#landed.then(() => receipt.read((state) => this.#land(figure, state, budgetMs))).catch(fail);
    } catch (error) {
      fail(error);
    }
  }

  #land(figure: Figure, state: Uint32Array, budgetMs: number): void {
    if (this.error || !this.#runs.has(figure)) return;
    const [before, now] = [this.#stage.time, performance.now()];
    const steps = figure.land(state);
    this.readBackMs = performance.now() - now;
    const ms = now - this.#busySince;
    [this.#busySince, this.#away] = [now, this.#away - 1];
    this.#work.steps += steps;
    this.#work.simulated += this.#stage.time - before;
    this.#work.solving += ms / 1000;
    // Where even one step comes back late, the wait is not the steps' doing, and fewer would not shorten it.
    this.#latencyMs = steps === 1 ? ms : 0.99 * this.#latencyMs;
    const allowedMs = Math.max(budgetMs, Math.min(2 * this.#latencyMs, LONGEST_BATCH_MS));
    // A short batch that came back in time says little about how long one could be.
    if (ms > allowedMs || 2 * steps > this.#mostSteps) {
      this.#mostSteps = Math.ceil(clamp((steps * allowedMs) / ms, [this.#mostSteps / 2, 2 * this.#mostSteps]));
    }
  }
}
