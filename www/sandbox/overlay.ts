/** The layer over the picture. It holds a cursor for whichever tool is in hand, and shows what that tool can reach. */

import type { Bench } from "./bench.ts";
import { tiltOf } from "./edits.ts";
import { beginBrushing, beginShaping, beginTilting, type Gesture, grabAt, middleOf } from "./gestures.ts";
import { Lens, type Pixel } from "./lens.ts";
import { make } from "./make.ts";
import type { Palette } from "./palette.ts";
import { itemAt, itemsOf, shapeOf } from "./shapes.ts";
import { circle, crosshair, dial, handles, outline } from "./sketch.ts";

export class Overlay {
  readonly element = make("div", { className: "tool-layer", slot: "over" });
  /** Absent while the pointer is elsewhere. */
  cursor: (Pixel & { byKeys?: boolean }) | undefined;
  readonly #bench: Bench;
  readonly #palette: Palette;
  #lens: Lens | undefined;
  #gesture: Gesture | undefined;
  #drawn = "";

  constructor(bench: Bench, palette: Palette, signal: AbortSignal) {
    [this.#bench, this.#palette] = [bench, palette];
    const { fluid } = bench;
    fluid.append(this.element);
    // The camera may have moved whenever the figure has drawn.
    const refocus = async () => {
      const matrix = await fluid.ask((engine) => engine.lens());
      const { width, height } = this.element.getBoundingClientRect();
      if (matrix && !signal.aborted) this.#lens = new Lens(matrix, width, height);
      this.#draw();
    };
    fluid.addEventListener("stats", () => refocus().catch(() => {}), { signal });
    bench.addEventListener("change", () => this.#draw(), { signal });
    palette.addEventListener("change", () => this.#takeUp(), { signal });
    signal.addEventListener("abort", () => {
      this.release();
      this.element.remove();
      fluid.tool = undefined;
    });
    this.#takeUp();
  }

  get pressed(): boolean {
    return this.#gesture !== undefined;
  }

  /** Stirring is the figure's own business, and so is the inspector. */
  get hasTool(): boolean {
    return this.#palette.name !== "stir" && !this.#bench.fluid.inspecting;
  }

  /** Returns whether the press began something. */
  press(at: Pixel): boolean {
    const [bench, lens, { tool, name }] = [this.#bench, this.#lens, this.#palette];
    this.release();
    this.moveTo(at);
    if (!lens || !this.#isActive) return false;
    if (tool.brush) this.#gesture = beginBrushing(bench, tool.brush, () => this.#radius, at);
    else this.#gesture = name === "tilt" ? beginTilting(bench, lens, at) : beginShaping(bench, lens, tool, at);
    this.#draw();
    return this.pressed;
  }

  moveTo(cursor: Overlay["cursor"]): void {
    this.cursor = cursor;
    if (cursor) this.#gesture?.move(cursor);
    this.#draw();
  }

  release(): void {
    this.#gesture?.end?.();
    this.#gesture = undefined;
    this.#draw();
  }

  /** In 3D, a drag with the stirrer turns the tank. */
  get #isActive(): boolean {
    return this.hasTool || (!this.#bench.fluid.inspecting && this.#bench.scene.tank.length === 2);
  }

  get #radius(): number {
    const { size, tool } = this.#palette;
    return size * (tool.reach ?? 1) * Math.min(this.element.clientWidth, this.element.clientHeight);
  }

  #takeUp(): void {
    // A tool that does nothing keeps the figure from stirring, or turning the camera.
    this.#bench.fluid.tool = this.#palette.name === "stir" ? undefined : {};
    this.moveTo(this.cursor);
  }

  #draw(): void {
    const [bench, lens, cursor, { tool, name }] = [this.#bench, this.#lens, this.cursor, this.#palette];
    if (!lens) return;
    const list = this.#isActive ? tool.edits : undefined;
    const grab = list && cursor ? grabAt(bench, lens, list, cursor) : undefined;
    const chosen = itemAt(bench.scene, bench.selected);
    const parts =
      list === "bodies" ? itemsOf(bench.scene, list).map((body) => outline(shapeOf(body), lens, "faint")) : [];
    if (grab && !this.pressed) parts.push(outline(grab.shape, lens, "pointed"));
    if (chosen) parts.push(outline(shapeOf(chosen), lens, "chosen"));
    if (chosen && bench.selected?.list === list) parts.push(handles(shapeOf(chosen), lens));
    if (this.hasTool && name === "tilt") {
      const { strength, right } = tiltOf(bench.scene);
      const radius = 0.16 * Math.min(this.element.clientWidth, this.element.clientHeight);
      parts.push(dial(lens.pixelOf(middleOf(bench)), radius, strength > 0 ? right : undefined));
    }
    if (this.hasTool && cursor && tool.brush)
      parts.push(circle(cursor, this.#radius, this.pressed ? "chosen" : "faint"));
    if (this.hasTool && cursor?.byKeys) parts.push(crosshair(cursor));

    this.element.classList.toggle("armed", this.hasTool);
    this.element.style.cursor = grab ? (grab.handle ? "nwse-resize" : "move") : this.hasTool ? "crosshair" : "";
    const svg = `<svg aria-hidden="true">${parts.join("")}</svg>`;
    if (svg !== this.#drawn) this.element.innerHTML = this.#drawn = svg;
  }
}
