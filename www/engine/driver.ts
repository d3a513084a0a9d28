/** Chooses what takes a stage's steps, and falls back on the CPU when the GPU will not. */

import type { Wasm } from "../api/wasm.ts";
import type { Budget } from "./budget.ts";
import { findAdapter } from "./gpu/adapter.ts";
import { Loan } from "./gpu/loan.ts";
import { type Gpu, openGpu } from "./gpu/module.ts";
import { type Copier, countForGpu, isGpuFaster, race } from "./gpu/trials.ts";
import type { Work } from "./meter.ts";
import type { Count, EngineChoice, EngineLap, Setup } from "./protocol.ts";
import type { Stage } from "./stage.ts";

const NO_WEBGPU = "This browser offers no WebGPU";

/** Errors of the scene or the solver are no fault of the GPU's, and would be met on the CPU too. */
const isOwn = (error: Error) => error instanceof WebAssembly.RuntimeError || /^(Scene|Unstable)Error$/.test(error.name);

const sentence = ({ message }: Error) => message.replace(/^./, (first) => first.toUpperCase()).replace(/\.$/, "");

export interface Plan {
  count: Count;
  gpu?: Gpu;
}

export class Driver {
  readonly #wasm: Wasm;
  readonly #notify: (notice: string) => void;
  #gpu: Gpu | undefined;
  #loan: Loan | undefined;
  #choice: EngineChoice = "cpu";

  constructor(wasm: Wasm, notify: (notice: string) => void) {
    this.#wasm = wasm;
    this.#notify = notify;
  }

  get engine(): "cpu" | "gpu" {
    return this.#loan ? "gpu" : "cpu";
  }

  get readBackMs(): number {
    return this.#loan?.readBackMs ?? 0;
  }

  /** The engine for a scene, and the count that it can hold. */
  async plan(choice: EngineChoice, count: Setup["count"], speed: number, budget: Budget, copy: Copier): Promise<Plan> {
    let chosen: Count | undefined;
    const onCpu = () => (chosen ??= typeof count === "object" ? budget.choose(count, speed, copy) : count);
    try {
      const gpu = choice === "cpu" ? undefined : await this.#open(choice === "gpu");
      if (gpu && (choice === "gpu" || (await isGpuFaster(gpu, this.#wasm.threads, copy, onCpu())))) {
        return { gpu, count: typeof count === "object" ? await countForGpu(gpu, copy, count) : count };
      }
    } catch (error) {
      this.#giveUp(error as Error, choice);
    }
    return { count: onCpu() };
  }

  /** Takes on a stage, or none. */
  drive(stage?: Stage, gpu?: Gpu): void {
    this.#loan?.free();
    this.#loan = stage && gpu && new Loan(gpu, stage);
    this.#choice = stage?.setup.engine ?? "cpu";
    this.#openLoan();
  }

  /** Waits until the stage has all of its steps. */
  async settle(): Promise<void> {
    await this.#loan?.landed;
    this.#openLoan();
  }

  /** One frame's solving. On the GPU, what it returns is the work that has landed since the last. */
  frame(stage: Stage, seconds: number, budgetMs: number, drawMs: number): Work {
    const loan = this.#openLoan();
    if (!loan) {
      const [before, start] = [stage.time, performance.now()];
      const steps = stage.advance(seconds, budgetMs);
      return { steps, simulated: stage.time - before, solving: (performance.now() - start) / 1000 };
    }
    // A batch that is ready must wait for this thread to finish drawing.
    loan.send(seconds, budgetMs + drawMs);
    const work = loan.takeWork();
    if (work.steps > 0) stage.takeReading();
    return work;
  }

  /** Whatever the GPU leaves undone, here and in `advance`, the CPU does. */
  async step(stage: Stage, steps: number): Promise<void> {
    const taken = (await this.#openLoan()?.run(Number.POSITIVE_INFINITY, steps)) ?? 0;
    if (!this.#openLoan() || taken < steps) stage.step(steps - taken);
  }

  async advance(stage: Stage, seconds: number, budgetMs: number): Promise<void> {
    const goal = stage.main.clock + seconds;
    await this.#openLoan()?.run(goal, Number.POSITIVE_INFINITY);
    this.#openLoan();
    stage.advance(goal - stage.main.clock, budgetMs);
  }

  async race(copy: Copier): Promise<EngineLap[]> {
    const adapter = await findAdapter();
    try {
      return await race(copy, this.#wasm.threads, (await this.#open(true)) as Gpu, adapter);
    } catch (error) {
      this.#giveUp(error as Error);
      return race(copy, this.#wasm.threads, `${sentence(error as Error)}.`, adapter);
    }
  }

  /** Unless `anyAdapter`, only one that could be faster than the CPU is worth the download. */
  async #open(anyAdapter: boolean): Promise<Gpu | undefined> {
    const adapter = await findAdapter();
    if (!adapter) throw new Error(NO_WEBGPU);
    if (adapter.software && !anyAdapter) return undefined;
    this.#gpu ??= await openGpu(this.#wasm.gpu);
    return this.#gpu;
  }

  /** The loan, if it can take steps now. One that has failed is ended. */
  #openLoan(): Loan | undefined {
    const [error, choice] = [this.#loan?.error, this.#choice];
    if (error) {
      this.drive();
      this.#giveUp(error, choice);
    }
    return this.#loan?.isOpen ? this.#loan : undefined;
  }

  #giveUp(error: Error, choice?: EngineChoice): void {
    if (isOwn(error)) throw error;
    const isLost = error.name === "GpuLostError";
    if (isLost) this.#gpu = undefined;
    if (error.cause) console.info(`Meniscus: ${error.cause}`);
    if (choice === "gpu" || (choice && isLost)) this.#notify(`${sentence(error)}, so the fluid runs on the CPU.`);
  }
}
