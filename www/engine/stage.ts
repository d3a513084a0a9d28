/** The simulations on one canvas: usually one, or several side by side on one clock. */

import type { ScenePatch } from "../api/index.ts";
import { toJson } from "../api/json.ts";
import type { Wasm } from "../api/wasm.ts";
import type { Figure, Look, Stats } from "../wasm/meniscus.js";
import { layOut, locate } from "./layout.ts";
import { merge } from "./merge.ts";
import type { Count, PaneSetup, Rectangle, Setup, Size, Stroke } from "./protocol.ts";

/** With more particles than this, a reading at every frame would slow the fluid down. */
const MOST_PLOTTED = 6000;

export class Stage {
  readonly setup: Setup;
  readonly figures: Figure[] = [];
  /** The pane that settings and instruments describe: the first with no overrides, or else the first. */
  readonly main: Figure;
  /** Every pane's instruments at each frame since these were last taken away, if the scene is plotted. */
  readonly readings: Stats[][] = [];
  readonly #plotted: boolean;
  readonly #panes: PaneSetup[];
  #places: Rectangle[] = [];
  #height = 0;

  constructor(wasm: Wasm, setup: Setup, count: Count, size: Size) {
    this.setup = setup;
    this.#panes = setup.panes.length > 0 ? setup.panes : [{ label: "" }];
    try {
      for (const pane of this.#panes) {
        const [scene, overrides] = [toJson(setup.scene), toJson(merge(setup.overrides, pane.overrides))];
        const look = toJson({ ...setup.look, ...pane.look });
        const asked = count === "scene" ? undefined : count;
        const figure = new wasm.exports.Figure(scene, overrides, asked, look, toJson(setup.marks));
        figure.setThreads(wasm.threads);
        this.figures.push(figure);
        if (setup.trial) figure.startTrial(setup.trial);
      }
    } catch (error) {
      this.free();
      throw error;
    }
    this.main = (this.figures[this.#panes.findIndex((pane) => !pane.overrides)] ?? this.figures[0]) as Figure;
    this.#plotted = setup.plotted && this.main.stats().count * this.figures.length <= MOST_PLOTTED;
    this.resize(size);
  }

  get time(): number {
    return this.main.time;
  }

  get labels(): (Rectangle & { label: string })[] {
    return this.#places.map((place, i) => ({ ...place, label: this.#panes[i]?.label ?? "" }));
  }

  resize(size: Size): void {
    const [width = 1, height = 1] = this.main.scene().tank;
    this.#places = layOut(this.figures.length, width / height, size);
    this.#height = size.height;
    this.#places.forEach(({ x, y, width, height }, i) => {
      this.figures[i]?.place(x, size.height - y - height, width, height, size.ratio);
    });
  }

  /** Moves on by `seconds`, or as far as the slowest pane gets in the budget. Returns the steps taken. */
  advance(seconds: number, budgetMs: number): number {
    let [goal, steps] = [this.main.clock + seconds, 0];
    // The pane with the shortest step goes first, and the others go only as far as it got.
    for (const figure of this.figures.toSorted((a, b) => a.timeStep - b.timeStep)) {
      steps += figure.advance(goal - figure.clock, budgetMs / this.figures.length);
      goal = Math.min(goal, figure.clock);
    }
    this.takeReading();
    return steps;
  }

  takeReading(): void {
    if (this.#plotted) this.readings.push(this.figures.map((figure) => figure.stats()));
  }

  /** The main pane takes the steps, and the others keep up with it. */
  step(steps: number): void {
    this.main.step(steps);
    for (const figure of this.figures) figure.advance(this.main.clock - figure.clock, Number.POSITIVE_INFINITY);
  }

  set(patch: ScenePatch): void {
    // Checked in every pane before any is changed, even where a pane's own value would hide a bad one.
    for (const figure of this.figures) figure.check(toJson(patch));
    this.#each((figure, pane) => figure.set(toJson(merge(patch, pane.overrides))));
  }

  setLook(look: Look): void {
    this.#each((figure, pane) => figure.setLook(toJson({ ...look, ...pane.look })));
  }

  /** Returns whether any picture has further to go. */
  ease(seconds: number): boolean {
    return this.figures.map((figure) => figure.ease(seconds)).includes(true);
  }

  /** Every pane gets the same stroke, so that they can still be compared. */
  stir({ x, y, vx, vy }: Stroke, speed: number): void {
    for (const at of this.under(x, y)) at.figure.stir(at.x, at.y, vx / speed, -vy / speed);
  }

  splash(x: number, y: number): void {
    for (const at of this.under(x, y)) at.figure.splash(at.x, at.y);
  }

  inspect(target: { x: number; y: number } | "any" | "none"): void {
    for (const figure of this.figures) figure.inspectNone();
    if (target === "any") this.main.inspectAny();
    if (typeof target === "string") return;
    const at = this.under(target.x, target.y).find(({ pointed }) => pointed);
    at?.figure.inspectAt(at.x, at.y);
  }

  /** The instruments of every pane, and the inspected particle's sums. */
  measure() {
    const panes = this.figures.map((figure) => figure.stats());
    const inspection = this.figures.map((figure) => figure.inspection()).find(Boolean) ?? undefined;
    return { ...(panes[this.figures.indexOf(this.main)] as Stats), panes, inspection, stirred: this.main.stirred };
  }

  /** The same spot in each pane, in the pixels that `Figure` takes. `pointed` is the pane that the point is in. */
  under(x: number, y: number) {
    const { pane, right, up } = locate(this.#places, x, y);
    return this.#places.map((place, i) => ({
      figure: this.figures[i] as Figure,
      pointed: i === pane,
      x: place.x + right,
      y: this.#height - place.y - place.height + up,
    }));
  }

  free(): void {
    for (const figure of this.figures.splice(0)) figure.free();
  }

  #each(change: (figure: Figure, pane: PaneSetup) => void): void {
    for (const [i, figure] of this.figures.entries()) change(figure, this.#panes[i] as PaneSetup);
  }
}
