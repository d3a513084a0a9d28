import { format } from "../element/format.ts";
import type { SphFluid } from "../element/index.ts";
import type { Stats } from "../wasm/meniscus.js";

export interface Bar {
  /** From 0 to 1. */
  length: number;
  text: string;
  /** In place of the one that it was made with. */
  label?: string;
}

/** Fills a module slot with labelled bars, and returns a function that sets them. */
export function makeBars(slot: HTMLElement, labels: string[]): (bars: Bar[]) => void {
  slot.innerHTML = labels.map((label) => `<div class="gauge"><span>${label}</span><b></b></div>`).join("");
  return (bars) => {
    bars.forEach(({ length, text, label }, i) => {
      const gauge = slot.children[i] as HTMLElement;
      gauge.style.setProperty("--length", String(Math.min(Math.max(length, 0), 1)));
      (gauge.lastElementChild as HTMLElement).textContent = text;
      if (label) gauge.firstElementChild?.replaceChildren(label);
    });
  };
}

/** Two bars for a total that should never change: as it was at the start, and as it is now. */
export function showConserved(
  slot: HTMLElement,
  fluid: SphFluid,
  signal: AbortSignal,
  { name, unit, read }: { name: string; unit: string; read(stats: Stats): number },
): void {
  const setBars = makeBars(slot, [`${name} at the start`, `${name} now`]);
  const show = () => {
    if (!fluid.stats) return;
    const totals = [fluid.stats.atStart, fluid.stats].map(read);
    const largest = Math.max(...totals.map(Math.abs));
    // A flat fluid stands for a slab one metre thick.
    setBars(totals.map((total) => ({ length: Math.abs(total) / largest, text: `${format(total, 4)} ${unit}` })));
  };
  fluid.addEventListener("stats", show, { signal });
  show();
}
