/** The row of tools above the figure, with a line on how to use the one in hand. */

import type { Bench } from "./bench.ts";
import { make } from "./make.ts";
import { removeSelected } from "./tabs/shapes.ts";
import { TOOLS, type Tool, type ToolName } from "./tools.ts";

/** A brush's radius, as a share of the picture's shorter side. */
const SIZES = { min: "0.02", max: "0.2", step: "0.01", value: "0.08" };

/** Fires `change` when another tool or size is chosen. */
export class Palette extends EventTarget {
  name: ToolName = "stir";
  readonly #bench: Bench;
  readonly #inputs: HTMLInputElement[];
  readonly #hint = make("span", { className: "tool-hint" });
  readonly #size = make("input", { type: "range", ariaLabel: "Brush size", ...SIZES });
  readonly #sizer = make("label", { className: "slider" }, "Size", this.#size);
  readonly #remove = make("button", { type: "button" }, "Remove");
  /** Whether it was the Draw tool that stopped the clock. */
  #holding = false;

  constructor(bench: Bench, signal: AbortSignal) {
    super();
    this.#bench = bench;
    const labels = Object.entries(TOOLS).map(([value, { label, icon }], i) => {
      const onchange = () => this.choose(value as ToolName);
      const input = make("input", { type: "radio", name: "sandbox-tool", value, onchange });
      input.ariaKeyShortcuts = String(i + 1);
      const picture = make("span", { innerHTML: `<svg viewBox="0 0 24 24" aria-hidden="true">${icon}</svg>` });
      return make("label", { title: `${label} (${i + 1})` }, input, picture, label);
    });
    this.#inputs = labels.map((label) => label.firstChild as HTMLInputElement);
    this.#size.oninput = () => this.dispatchEvent(new Event("change"));
    this.#remove.onclick = () => removeSelected(bench);
    const tools = make("div", { className: "tools", role: "radiogroup", ariaLabel: "Tool" }, ...labels);
    const options = make("div", { className: "tool-options" }, this.#hint, this.#sizer, this.#remove);
    const palette = make("div", { className: "palette", slot: "above" }, tools, options);
    bench.fluid.append(palette);

    bench.addEventListener("change", () => this.#follow(), { signal });
    // Pressing Play ends the drawing.
    const played = () => this.name === "start" && !bench.fluid.paused && this.choose("stir");
    bench.fluid.addEventListener("stats", played, { signal });
    signal.addEventListener("abort", () => {
      palette.remove();
      if (this.#holding) void bench.fluid.play();
    });
    this.#follow();
  }

  get tool(): Tool {
    return TOOLS[this.name];
  }

  get size(): number {
    return this.#size.valueAsNumber;
  }

  resize(steps: number): void {
    this.#size.stepUp(steps);
    this.dispatchEvent(new Event("change"));
  }

  choose(name: ToolName): void {
    const { fluid } = this.#bench;
    if (name === this.name) return;
    this.name = name;
    if (this.#holding) void fluid.play();
    this.#holding = name === "start" && !fluid.paused;
    if (name === "start") Promise.all([fluid.pause(), fluid.reset()]).catch(() => {});
    if (this.#bench.selected?.list !== this.tool.edits) this.#bench.selected = undefined;
    this.#follow();
    this.dispatchEvent(new Event("change"));
  }

  #follow(): void {
    const { hint, deepHint, brush } = this.tool;
    for (const input of this.#inputs) input.checked = input.value === this.name;
    this.#hint.textContent = (this.#bench.scene.tank.length === 3 && deepHint) || hint;
    this.#sizer.hidden = !brush;
    this.#remove.hidden = Boolean(brush) || !this.#bench.selected;
  }
}
