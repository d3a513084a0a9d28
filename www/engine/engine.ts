/** Runs a stage against the clock. It works alike in a worker and on the main thread. */

import { checkInteger, checkNumber } from "../api/check.ts";
import type { ScenePatch } from "../api/index.ts";
import { toJson } from "../api/json.ts";
import type { Wasm } from "../api/wasm.ts";
import type { Figure, Findings, Look, Scene, Stats, Theme } from "../wasm/meniscus.js";
import { Budget } from "./budget.ts";
import { Crew } from "./crew.ts";
import { type Canvas, Display } from "./display.ts";
import { Meter } from "./meter.ts";
import type { Count, FigureMethods, Listener, Setup, Size, Stroke, Turn } from "./protocol.ts";
import { Stage } from "./stage.ts";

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
  readonly #meter = new Meter();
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

  constructor(wasm: Wasm, canvas: Canvas, listener: Listener) {
    this.#wasm = wasm;
    this.#listener = listener;
    this.#crew = new Crew(wasm.threads);
    this.#display = new Display(wasm, canvas, () => this.#wake());
  }

  /** Starts a scene, and returns the count asked of it. If it is refused, the one that was running goes on. */
  async load(setup: Setup): Promise<Count> {
    if (this.#typical) this.#budget.learn();
    this.#budget.forget();
    const build = (count: Count) => new Stage(this.#wasm, setup, count, this.#display.size);
    let count = setup.count;
    await this.#change(() => {
      if (typeof count === "object") count = this.#budget.choose(count, setup.speed, build);
      const stage = build(count);
      if (this.#stage) for (const figure of stage.figures) figure.orbitLike(this.#stage.main);
      this.#stage?.free();
      this.#stage = stage;
      this.#atStart = stage.main.stats();
      this.#typical = typeof setup.count === "object";
      this.#blownUp = false;
      this.#crew.restart();
      this.#stroke = undefined;
      this.#meter.restart();
    });
    await this.#describe();
    return count as Count;
  }

  async set(patch: ScenePatch): Promise<void> {
    await this.#change(() => this.#current.set(patch));
    this.#typical = false;
    await this.#describe();
  }

  async step(steps: number): Promise<void> {
    await this.#change(() => this.#current.step(checkInteger("steps", steps, 0, MOST_STEPS)));
  }

  /** Runs ahead without drawing, in slices, so that trails are kept and commands still arrive. */
  async advance(seconds: number): Promise<void> {
    const stage = this.#current;
    const end = stage.time + checkNumber("seconds", seconds, 0, MOST_SECONDS);
    while (this.#stage === stage && stage.time < end) {
      const breather = performance.now() + LONGEST_FRAME_MS;
      this.#guard(() => {
        while (stage.time < end && performance.now() < breather) {
          stage.advance(Math.min(stage.setup.speed / 60, end - stage.main.clock), LONGEST_FRAME_MS);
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
      this.#lastFrame = undefined;
      this.#meter.restart();
    });
  }

  async setClock(clock: Pick<Setup, "speed" | "plotted">): Promise<void> {
    Object.assign(this.#current.setup, clock);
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
    this.#guard(() => this.#stage?.splash(x, y));
    this.#wake();
  }

  turn(turn: Turn): void {
    for (const figure of this.#stage?.figures ?? []) {
      if (turn === "home") figure.orbitHome();
      else figure.orbit(...turn);
    }
    this.#wake();
  }

  dispose(): void {
    this.#stage?.free();
    this.#stage = undefined;
    this.#display.free();
  }

  get #current(): Stage {
    if (!this.#stage) throw new Error("No scene is loaded.");
    return this.#stage;
  }

  /** Tells the listener of an error that ends the run, before passing it on. A refusal ends nothing. */
  #guard<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      const { name, message } = error as Error;
      if (name === "UnstableError") {
        this.#blownUp = true;
        this.#wake();
        void this.#listener({ failure: { kind: "unstable", message } });
      } else if (error instanceof WebAssembly.RuntimeError) {
        // Rust was cut off in mid-call, so nothing that it held can be used again, or even freed.
        this.#stage = undefined;
        void this.#listener({ failure: { kind: "crashed", message } });
      }
      throw error;
    }
  }

  /** Makes, shows and reports a change that did not come from the clock. */
  async #change<T>(work: () => T): Promise<T> {
    const result = this.#guard(work);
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
    const [before, start] = [stage.time, performance.now()];
    if (running && this.#stroke && start - this.#stroke.at < STROKE_LIFE_MS) stage.stir(this.#stroke, speed);
    const steps = running ? stage.advance(watched * speed, FRAME_BUDGET_MS) : 0;
    const solved = performance.now();

    // A fade takes as long on a slow device as on a fast one.
    const more = stage.ease(this.#calm ? Number.POSITIVE_INFINITY : gap) || running;
    this.#draw();
    this.#lastFrame = more ? now : undefined;
    if (more) this.#wake();
    if (!more || now - this.#lastReport > REPORT_EVERY_MS) {
      this.#lastReport = now;
      void this.#reportStats();
    }
    if (!running) return;
    const [simulated, solving] = [stage.time - before, (solved - start) / 1000];
    this.#meter.record({ watched, simulated, solving, drawing: (performance.now() - solved) / 1000, steps });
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
    const stats = { ...stage.measure(), ...timing, engine: "cpu", memory, atStart, findings } as const;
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
