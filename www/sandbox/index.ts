/** The sandbox: a palette above the figure, a layer over it, and a panel in the text. docs/sandbox.md describes it. */

import type { SphFluid } from "../element/index.ts";
import { Bench } from "./bench.ts";
import { drainSpills } from "./drain.ts";
import { listenToKeys, listenToPointer } from "./input.ts";
import { Overlay } from "./overlay.ts";
import { Palette } from "./palette.ts";
import { showPanel } from "./panel.ts";
import "./palette.css";
import "./panel.css";

export function openSandbox(section: HTMLElement, fluid: SphFluid, signal: AbortSignal): void {
  const bench = new Bench(fluid, signal);
  const palette = new Palette(bench, signal);
  const overlay = new Overlay(bench, palette, signal);
  listenToPointer(overlay);
  listenToKeys(bench, palette, overlay, signal);
  drainSpills(bench, signal);
  showPanel(section.querySelector(".module") as HTMLElement, bench, signal);
}
