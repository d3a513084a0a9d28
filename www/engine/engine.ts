/** Runs a stage against the clock. It works alike in a worker and on the main thread. */

import { checkInteger, checkNumber } from "../api/check.ts";
import type { ScenePatch } from "../api/index.ts";
import { toJson } from "../api/json.ts";
import type { Wasm } from "../api/wasm.ts";
import type { Figure, Findings, Look, Scene, Stats, Theme } from "../wasm/meniscus.js";
import { Budget } from "./budget.ts";
import { Crew } from "./crew.ts";
import { type Canvas, Display } from "./display.ts";
import { Driver } from "./driver.ts";
import type { Copier } from "./gpu/trials.ts";
import { Meter } from "./meter.ts";
import type { Count, EngineChoice, EngineLap, FigureMethods, Listener, Setup, Size, Stroke, Turn } from "./protocol.ts";
import { Stage } from "./stage.ts";
import { Turns } from "./turns.ts";

/** The solver stops after this long in a frame, and the fluid falls behind the clock instead. */
const FRAME_BUDGET_MS = 28;
/** A longer gap between frames is a stall, and is not caught up. */
const LONGEST_FRAME_MS = 120;
const REPORT_EVERY_MS = 125;
/** A pointer that has not moved for this long has stopped stirring. */
const STROKE_LIFE_MS = 140;
const MOST_STEPS = 100_000;
const MOST_SECONDS = 3600;

const invoke = (figure: Figure, method: keyof FigureMethods, args: unknown[]): unknown =>
  Reflect.apply(figure[method], figure, args);

export class Engine {
  readonly #wasm: Wasm;
  readonly #display: Display;
  readonly #listener: Listener;
  readonly #budget = new Budget();
  readonly #crew: Crew;
  readonly #driver: Driver;
  readonly #meter = new Meter();
  readonly #turns = new Turns();
  #stage: Stage | undefined;
  #atStart: Stats | undefined;
  #findings: Findings | undefined;
  #stroke: (Stroke & { at: number }) | undefined;
  #playing = false;
  #rate = 1;
  #calm = false;
  #blownUp = false;
  /** Whether the frames being timed are the scene's own, at a count that the budget chose. */
  #typical = false;
  #frame: number | undefined;
  #lastFrame: number | undefined;
  #lastReport = 0;
  #drawMs = 0;

  constructor(wasm: Wasm, canvas: Canvas, listener: Listener) {
    this.#wasm = wasm;
    this.#listener = listener;
    this.#crew = new Crew(wasm.threads);
    this.#driver = new Driver(wasm, (notice) => void listener({ notice }));
    this.#display = new Display(wasm, canvas, () => this.#wake());
  }

  /** Starts a scene, and returns the count asked of it. If it is refused, the one that was running goes on. */
  async load(setup: Setup): Promise<Count> {
    const build = (count: Count) => new Stage(this.#wasm, setup, count, this.#display.size);
    const count = await this.#change(async () => {
      if (this.#typical) this.#budget.learn();
      this.#budget.forget();
      const { count, gpu } = await this.#driver.plan(setup.engine, setup.count, setup.speed, this.#budget, build);
      const stage = build(count);
      if (this.#stage) for (const figure of stage.figures) figure.orbitLike(this.#stage.main);
      this.#driver.drive(stage, gpu);
      this.#stage?.free();
      this.#stage = stage;
      this.#atStart = stage.main.stats();
      this.#typical = typeof setup.count === "object" && !gpu;
      this.#blownUp = false;
      this.#crew.restart();
      this.#stroke = undefined;
      this.#restartMeter();
      return count;
    });
    await this.#describe();
    return count;
  }

  /** Hands the running scene to another engine, particles and all. */
  async setEngine(choice: EngineChoice): Promise<void> {
    await this.#change(async () => {
      const stage = this.#current;
      if (choice === stage.setup.engine && (choice === "auto" || choice === this.#driver.engine)) return;
      const { gpu } = await this.#driver.plan(choice, "scene", stage.setup.speed, this.#budget, this.#copier());
      stage.setup.engine = choice;
      this.#driver.drive(stage, gpu);
      this.#typical = false;
      this.#restartMeter();
    });
  }

  /** Times copies of the scene on one core, on all of them and on the GPU. The figure waits meanwhile. */
  raceEngines(): Promise<EngineLap[]> {
    return this.#change(() => this.#driver.race(this.#copier()).finally(() => this.#restartMeter()));
  }

  async set(patch: ScenePatch): Promise<void> {
    await this.#change(() => this.#current.set(patch));
    this.#typical = false;
    await this.#describe();
  }

  async step(steps: number): Promise<void> {
    await this.#change(() => this.#driver.step(this.#current, checkInteger("steps", steps, 0, MOST_STEPS)));
  }

  /** Runs ahead without drawing, in slices, so that trails are kept and commands still arrive. */
  async advance(seconds: number): Promise<void> {
    checkNumber("seconds", seconds, 0, MOST_SECONDS);
    const [stage, end] = await this.#inTurn(() => [this.#current, this.#current.time + seconds] as const);
    const isUnfinished = () => this.#stage === stage && stage.time < end;
    while (isUnfinished()) {
      await this.#inTurn(async () => {
        const breather = performance.now() + LONGEST_FRAME_MS;
        while (isUnfinished() && performance.now() < breather) {
          await this.#driver.advance(stage, Math.min(stage.setup.speed / 60, end - stage.main.clock), LONGEST_FRAME_MS);
        }
      });
      await new Promise((resume) => setTimeout(resume));
    }
    await this.#change(() => {});
  }

  /** Calls a method of one pane's `Figure`, the main one by default, and shows the result. */
  call(method: keyof FigureMethods, args: unknown[], pane?: number): Promise<unknown> {
    return this.#change(() => invoke(this.#current.figures[pane ?? -1] ?? this.#current.main, method, args));
  }

  /** As `call`, for the pane under a point of the canvas. That point, in its pixels, leads the arguments. */
  callAt(method: keyof FigureMethods, x: number, y: number, args: unknown[]): Promise<unknown> {
    return this.#change(() => {
      const at = this.#current.under(x, y).find(({ pointed }) => pointed);
      return at && invoke(at.figure, method, [at.x, at.y, ...args]);
    });
  }

  /** Picks the particle under a point of the canvas, or any, or none. `stats` then carries its sums. */
  async inspect(target: Parameters<Stage["inspect"]>[0]): Promise<void> {
    await this.#change(() => this.#current.inspect(target));
  }

  /** A scene with every default filled in. */
  async resolve(scene: Setup["scene"], overrides: ScenePatch): Promise<Scene> {
    return this.#wasm.exports.resolveScene(toJson(scene), toJson(overrides));
  }

  /** The scene in a file, with every default filled in, if a figure can run it. */
  async read(file: Uint8Array): Promise<Scene> {
    return this.#wasm.exports.readSceneFile(file);
  }

  /** The main pane's camera, as a matrix from metres to clip space. */
  async lens(): Promise<Float32Array | undefined> {
    return this.#stage?.main.worldToClip();
  }

  async presets(): Promise<string[]> {
    return this.#wasm.exports.presets();
  }

  /** The canvas keeps a frame only until it is shown, so this draws a new one. */
  picture(): Promise<ImageBitmap> {
    this.#guard(() => this.#draw());
    return this.#display.picture();
  }

  /** `rate` multiplies the scene's own speed: below 1 is slow motion. When `calm`, the camera cuts and does not glide. */
  async setPlayback(playing: boolean, rate: number, calm: boolean): Promise<void> {
    await this.#change(() => {
      [this.#playing, this.#rate, this.#calm] = [playing, rate, calm];
      this.#restartMeter();
    });
  }

  async setClock(clock: Pick<Setup, "speed" | "plotted">): Promise<void> {
    await this.#inTurn(() => Object.assign(this.#current.setup, clock));
  }

  async setLook(look: Look): Promise<void> {
    await this.#change(() => this.#stage?.setLook(look));
    await this.#reportLegend();
  }

  async setTheme(theme: Theme): Promise<void> {
    await this.#change(() => this.#display.setTheme(theme));
    await this.#reportLegend();
  }

  resize(size: Size): void {
    this.#display.size = size;
    this.#stage?.resize(size);
    if (this.#stage) void this.#listener({ labels: this.#stage.labels });
    this.#wake();
  }

  stir(stroke: Stroke): void {
    this.#stroke = { ...stroke, at: performance.now() };
  }

  splash(x: number, y: number): void {
    void this.#inTurn(() => this.#stage?.splash(x, y)).then(() => this.#wake());
  }

  turn(turn: Turn): void {
    for (const figure of this.#stage?.figures ?? []) {
      if (turn === "home") figure.orbitHome();
      else figure.orbit(...turn);
    }
    this.#wake();
  }

  dispose(): void {
    this.#driver.drive();
    this.#stage?.free();
    this.#stage = undefined;
    this.#display.free();
  }

  get #current(): Stage {
    if (!this.#stage) throw new Error("No scene is loaded.");
    return this.#stage;
  }

  /** Makes copies of the scene as it is now set, from its start. */
  #copier(): Copier {
    const { setup, main } = this.#current;
    const plain = { ...setup, scene: main.scene(), overrides: {}, panes: [], plotted: false, trial: undefined };
    return (count) => new Stage(this.#wasm, plain, count, this.#display.size);
  }

  #restartMeter(): void {
    this.#lastFrame = undefined;
    this.#meter.restart();
  }

  /** Tells the listener of an error that ends the run, before passing it on. A refusal ends nothing. */
  #fail(error: Error): never {
    if (error.name === "UnstableError") {
      this.#blownUp = true;
      this.#wake();
      void this.#listener({ failure: { kind: "unstable", message: error.message } });
    } else if (error instanceof WebAssembly.RuntimeError) {
      // Rust was cut off in mid-call, so nothing that it held can be used again, or even freed.
      this.#stage = undefined;
      this.#driver.drive();
      void this.#listener({ failure: { kind: "crashed", message: error.message } });
    }
    throw error;
  }

  #guard<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      this.#fail(error as Error);
    }
  }

  /** Runs work when the stage is all on the CPU. No frame takes a step meanwhile. */
  #inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    return this.#turns.take(() =>
      this.#driver
        .settle()
        .then(work)
        .catch((error) => this.#fail(error)),
    );
  }

  /** Makes, shows and reports a change that did not come from the clock. */
  async #change<T>(work: () => T | Promise<T>): Promise<T> {
    const result = await this.#inTurn(work);
    if (!this.#playing || !this.#findings) this.#guard(() => this.#draw());
    this.#wake();
    await this.#reportStats();
    return result;
  }

  /** Frames run only while there is something new to show. */
  #wake(): void {
    this.#frame ??= requestAnimationFrame((now) => {
      this.#frame = undefined;
      try {
        this.#guard(() => this.#stage && this.#onFrame(this.#stage, now));
      } catch (error) {
        if (this.#stage && !this.#blownUp) throw error;
      }
    });
  }

  #onFrame(stage: Stage, now: number): void {
    const gap = Math.max(now - (this.#lastFrame ?? now), 0) / 1000;
    const watched = Math.min(gap, LONGEST_FRAME_MS / 1000);
    const running = this.#playing && !this.#blownUp;
    const speed = stage.setup.speed * this.#rate;
    const isFree = running && this.#turns.areOver;
    if (isFree && this.#stroke && performance.now() - this.#stroke.at < STROKE_LIFE_MS) stage.stir(this.#stroke, speed);
    const work = isFree ? this.#driver.frame(stage, watched * speed, FRAME_BUDGET_MS, this.#drawMs) : undefined;
    const solved = performance.now();

    // A fade takes as long on a slow device as on a fast one.
    const more = stage.ease(this.#calm ? Number.POSITIVE_INFINITY : gap) || running;
    this.#draw();
    // A frame that had to wait for a command leaves its time to the next.
    if (isFree || !running) this.#lastFrame = more ? now : undefined;
    if (more) this.#wake();
    if (!more || now - this.#lastReport > REPORT_EVERY_MS) {
      this.#lastReport = now;
      void this.#reportStats();
    }
    this.#drawMs = performance.now() - solved;
    if (!work) return;
    const { steps, solving, simulated } = work;
    this.#meter.record({ watched, simulated, solving, drawing: this.#drawMs / 1000, steps });
    if (this.#driver.engine === "gpu") return;
    this.#crew.record(solving, steps);
    for (const figure of stage.figures) figure.setThreads(this.#crew.threads);
    if (this.#rate === 1) this.#budget.record(watched, simulated / speed, solving);
  }

  #draw(): void {
    if (this.#stage) this.#findings = this.#display.draw(this.#stage) ?? this.#findings;
  }

  async #reportStats(): Promise<void> {
    const [stage, atStart, findings] = [this.#stage, this.#atStart, this.#findings];
    if (!stage || !atStart || !findings) return;
    const timing = this.#meter.read(stage.setup.speed * this.#rate);
    const memory = this.#wasm.memory.buffer.byteLength;
    const { engine, readBackMs } = this.#driver;
    const stats = { ...stage.measure(), ...timing, engine, readBackMs, memory, atStart, findings };
    await this.#listener({ stats, earlier: stage.readings.splice(0) });
  }

  async #describe(): Promise<void> {
    const { main, labels } = this.#current;
    await Promise.all([this.#listener({ scene: main.scene() }), this.#listener({ labels }), this.#reportLegend()]);
  }

  async #reportLegend(): Promise<void> {
    if (this.#stage) await this.#listener({ legends: this.#display.legends(this.#stage) });
  }
}
