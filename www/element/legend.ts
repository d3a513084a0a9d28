import type { Legend, Quantity } from "../wasm/meniscus.js";
import { format } from "./format.ts";

const SCALES: Record<Quantity, { name: string; unit: string; perUnit: number }> = {
  speed: { name: "Speed", unit: "m/s", perUnit: 1 },
  density: { name: "Density", unit: "kg/m³", perUnit: 1 },
  pressure: { name: "Pressure", unit: "kPa", perUnit: 1000 },
  startHeight: { name: "Starting height", unit: "m", perUnit: 1 },
};

/** Draws the colour bar from the very table that colours the particles. */
export function showLegend(holder: HTMLElement, { quantity, range, rest, colours }: Legend): void {
  const { name, unit, perUnit } = SCALES[quantity];
  const [low, high] = range.map((end) => format(end / perUnit, 4));
  const steps = colours.map((colour, i) => `${colour} 0 ${(100 * (i + 1)) / colours.length}%`);
  const restAt = rest == null ? 0 : (100 * (rest - range[0])) / (range[1] - range[0]);
  holder.innerHTML = `
    <span class="legend-name">${name}, ${unit}</span>
    <span class="legend-low">${low}</span>
    <span class="legend-bar">${rest == null ? "" : '<span class="legend-rest"><i>ρ</i><sub>0</sub></span>'}</span>
    <span class="legend-high">${high}</span>`;
  holder.style.setProperty("--colours", steps.join());
  holder.style.setProperty("--rest", `${restAt}%`);
  holder.ariaLabel = `Colour shows ${name.toLowerCase()}, from ${low} to ${high} ${unit}.`;
}
