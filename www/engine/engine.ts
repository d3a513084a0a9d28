/** Runs one figure against the clock. It works alike in a worker and on the main thread. */

import type { ScenePatch } from "../api/index.ts";
import { toJson } from "../api/json.ts";
import { loadWasm, type Wasm } from "../api/wasm.ts";
import type { Figure, Findings, Look, Screen, Stats, Theme } from "../wasm/meniscus.js";
import { Budget, clamp } from "./budget.ts";
import { Meter } from "./meter.ts";
import type { Listener, Setup, Size, Stroke } from "./protocol.ts";

/** The solver stops after this long in a frame, and the fluid falls behind the clock instead. */
const FRAME_BUDGET_MS = 28;
/** A longer gap between frames is a stall, and is not caught up. */
const LONGEST_FRAME_MS = 120;
const REPORT_EVERY_MS = 125;
/** A pointer that has not moved for this long has stopped stirring. */
const STROKE_LIFE_MS = 140;
const MOST_STEPS = 100_000;
const MOST_SECONDS = 3600;

type Canvas = HTMLCanvasElement | OffscreenCanvas;

interface Shown {
  figure: Figure;
  setup: Setup;
  /** The count asked for. The lattice gives a few more or fewer. */
  count: number;
  atStart: Stats;
}

export class Engine {
  readonly #wasm: Wasm;
  readonly #canvas: Canvas;
  readonly #listener: Listener;
  readonly #budget = new Budget();
  readonly #meter = new Meter();
  #screen: Screen | undefined;
  #shown: Shown | undefined;
  #size: Size = { width: 1, height: 1, ratio: 1 };
  #theme: Theme = { ink: [0, 0, 0], accent: [0, 0, 0] };
  #findings: Findings | undefined;
  #stroke: (Stroke & { at: number }) | undefined;
  #playing = false;
  #rate = 1;
  #failed = false;
  /** Whether the frames being timed are the scene's own, at a count that the budget chose. */
  #typical = false;
  #frame: number | undefined;
  #lastFrame: number | undefined;
  #lastReport = 0;

  static async create(canvas: Canvas, listener: Listener, threads: boolean): Promise<Engine> {
    return new Engine(await loadWasm(threads ? {} : { threads: 1 }), canvas, listener);
  }

  private constructor(wasm: Wasm, canvas: Canvas, listener: Listener) {
    this.#wasm = wasm;
    this.#canvas = canvas;
    this.#listener = listener;
    const gl = (canvas as OffscreenCanvas).getContext("webgl2", { antialias: false, depth: false });
    if (!gl) throw new Error("This figure needs WebGL2, which this browser does not offer.");
    this.#screen = new wasm.exports.Screen(gl);
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => {
      this.#screen?.free();
      this.#screen = new wasm.exports.Screen(gl);
      void this.setTheme(this.#theme);
    });
  }

  /** Starts a scene. If the scene is refused, the one that was running goes on. */
  async load(setup: Setup): Promise<void> {
    if (this.#typical) this.#budget.learn();
    this.#budget.forget();
    const count =
      typeof setup.count === "number"
        ? setup.count
        : this.#budget.choose(setup.count, setup.speed, (count) => this.#build(setup, count));
    const figure = this.#build(setup, count);
    this.#shown?.figure.free();
    this.#shown = { figure, setup, count, atStart: figure.stats() };
    this.#typical = Array.isArray(setup.count);
    this.#failed = false;
    await Promise.all([this.#reportScene(), this.#refresh()]);
  }

  /** Back to the start with the present settings, and with `count` particles if that is given. */
  async restart(count?: number): Promise<void> {
    const { figure, setup, count: before } = this.#current;
    if (count === undefined && this.#typical) return this.load(setup);
    await this.load({ ...setup, scene: figure.givenScene(), overrides: {}, count: count ?? before });
  }

  async set(patch: ScenePatch): Promise<void> {
    this.#current.figure.set(toJson(patch));
    this.#typical = false;
    await Promise.all([this.#reportScene(), this.#refresh()]);
  }

  async step(steps: number): Promise<void> {
    if (!Number.isInteger(steps) || steps < 0 || steps > MOST_STEPS) {
      throw new RangeError(`steps: must be a whole number from 0 to ${MOST_STEPS}, not ${steps}`);
    }
    this.#current.figure.step(steps);
    await this.#refresh();
  }

  /** Runs ahead without drawing, in slices, so that trails are kept and commands still arrive. */
  async advance(seconds: number): Promise<void> {
    if (typeof seconds !== "number" || !(seconds >= 0 && seconds <= MOST_SECONDS)) {
      throw new RangeError(`seconds: must be from 0 to ${MOST_SECONDS}, not ${seconds}`);
    }
    const { figure, setup } = this.#current;
    const end = figure.time + seconds;
    let breather = performance.now() + LONGEST_FRAME_MS;
    while (this.#shown?.figure === figure && figure.time < end) {
      figure.advance(Math.min(setup.speed / 60, end - figure.time), LONGEST_FRAME_MS);
      if (performance.now() > breather) {
        await new Promise((resume) => setTimeout(resume));
        breather = performance.now() + LONGEST_FRAME_MS;
      }
    }
    await this.#refresh();
  }

  /** `rate` multiplies the scene's own speed: below 1 is slow motion. */
  async setPlayback(playing: boolean, rate: number): Promise<void> {
    this.#playing = playing;
    this.#rate = rate;
    this.#meter.restart();
    await this.#refresh();
  }

  async setLook(look: Look): Promise<void> {
    const shown = this.#current;
    shown.figure.setLook(toJson(look));
    shown.setup = { ...shown.setup, look };
    await Promise.all([this.#reportLegend(), this.#refresh()]);
  }

  async setTheme(theme: Theme): Promise<void> {
    this.#theme = theme;
    this.#screen?.setTheme(toJson(theme));
    this.#wake();
    await this.#reportLegend();
  }

  resize(size: Size): void {
    this.#size = size;
    this.#shown?.figure.place(0, 0, size.width, size.height, size.ratio);
    this.#wake();
  }

  stir(stroke: Stroke): void {
    this.#stroke = { ...stroke, at: performance.now() };
  }

  splash(x: number, y: number): void {
    this.#shown?.figure.splash(x, this.#size.height - y);
    this.#wake();
  }

  dispose(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#shown?.figure.free();
    this.#screen?.free();
    this.#shown = this.#screen = undefined;
  }

  get #current(): Shown {
    if (!this.#shown) throw new Error("No scene is loaded.");
    return this.#shown;
  }

  #build({ scene, overrides, look, marks }: Setup, count: number): Figure {
    const figure = new this.#wasm.exports.Figure(toJson(scene), toJson(overrides), count, toJson(look), toJson(marks));
    figure.setThreads(this.#wasm.threads);
    figure.place(0, 0, this.#size.width, this.#size.height, this.#size.ratio);
    return figure;
  }

  /** Frames run only while there is something new to show. */
  #wake(): void {
    this.#frame ??= requestAnimationFrame((now) => this.#onFrame(now));
  }

  #onFrame(now: number): void {
    this.#frame = undefined;
    if (!this.#shown) return;
    const elapsed = clamp(now - (this.#lastFrame ?? now), [0, LONGEST_FRAME_MS]) / 1000;
    const running = this.#playing && !this.#failed;
    if (running && elapsed > 0) this.#simulate(elapsed);
    const easing = this.#shown.figure.ease(elapsed);
    this.#draw();
    const more = running || easing;
    this.#lastFrame = more ? now : undefined;
    if (more) this.#wake();
    if (!more || now - this.#lastReport > REPORT_EVERY_MS) {
      this.#lastReport = now;
      void this.#reportStats();
    }
  }

  #simulate(elapsed: number): void {
    const { figure, setup } = this.#current;
    const speed = setup.speed * this.#rate;
    const start = performance.now();
    const stroke = this.#stroke;
    if (stroke && start - stroke.at < STROKE_LIFE_MS) {
      figure.stir(stroke.x, this.#size.height - stroke.y, stroke.vx / speed, -stroke.vy / speed);
    }
    const before = figure.time;
    try {
      const steps = figure.advance(elapsed * speed, FRAME_BUDGET_MS);
      const busy = (performance.now() - start) / 1000;
      this.#meter.record(elapsed, figure.time - before, busy, steps);
      if (this.#rate === 1) this.#budget.record(elapsed, (figure.time - before) / speed, busy);
    } catch (error) {
      this.#failed = true;
      void this.#listener({ failure: (error as Error).message });
    }
  }

  #draw(): void {
    if (!this.#shown || !this.#screen) return;
    // Sized here and not on arrival, because a new size blanks the canvas until it is drawn.
    for (const side of ["width", "height"] as const) {
      const pixels = Math.round(this.#size[side] * this.#size.ratio);
      if (this.#canvas[side] !== pixels) this.#canvas[side] = pixels;
    }
    this.#screen.clear();
    this.#findings = this.#screen.draw(this.#shown.figure);
  }

  /** Shows and reports a change that did not come from the clock. */
  async #refresh(): Promise<void> {
    if (!this.#playing || !this.#findings) this.#draw();
    this.#wake();
    await this.#reportStats();
  }

  async #reportStats(): Promise<void> {
    if (!this.#shown || !this.#findings) return;
    const { stepMs, pace } = this.#meter;
    const own = { stepMs, pace, atStart: this.#shown.atStart, findings: this.#findings };
    await this.#listener({ stats: { ...this.#shown.figure.stats(), ...own, engine: "cpu" } });
  }

  async #reportScene(): Promise<void> {
    await Promise.all([this.#listener({ scene: this.#current.figure.scene() }), this.#reportLegend()]);
  }

  async #reportLegend(): Promise<void> {
    if (this.#shown && this.#screen) await this.#listener({ legend: this.#screen.legend(this.#shown.figure) });
  }
}
