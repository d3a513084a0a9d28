import type { Legend, Quantity } from "../wasm/meniscus.js";
import { format } from "./format.ts";

const SCALES: Record<Quantity, { name: string; unit: string; perUnit: number }> = {
  speed: { name: "Speed", unit: "m/s", perUnit: 1 },
  density: { name: "Density", unit: "kg/m³", perUnit: 1 },
  pressure: { name: "Pressure", unit: "kPa", perUnit: 1000 },
  startHeight: { name: "Starting height", unit: "m", perUnit: 1 },
  colourField: { name: "Colour field", unit: "", perUnit: 1 },
};

const gradient = ({ colours }: Legend) =>
  `linear-gradient(to right, ${colours.map((colour, i) => `${colour} 0 ${(100 * (i + 1)) / colours.length}%`)})`;

/** Draws the colour bar from the very table that colours the particles. Panes share a scale, but not always a map. */
export function showLegend(holder: HTMLElement, legends: Legend[]): void {
  const { quantity, range, rest } = legends[0] as Legend;
  const isSlight = quantity === "pressure" && range[1] < 1000;
  const { name, unit, perUnit } = { ...SCALES[quantity], ...(isSlight && { unit: "Pa", perUnit: 1 }) };
  const [low, high] = range.map((end) => format(end / perUnit, 4));
  const maps = [...new Set(legends.map(gradient))];
  const strips = maps.map(
    (map, i) => `${map} 0 ${(100 * i) / (maps.length - 1 || 1)}% / 100% ${100 / maps.length}% no-repeat`,
  );
  const restAt = rest == null ? 0 : (100 * (rest - range[0])) / (range[1] - range[0]);
  holder.innerHTML = `
    <span class="legend-name">${unit ? `${name}, ${unit}` : name}</span>
    <span class="legend-low">${low}</span>
    <span class="legend-bar">${rest == null ? "" : '<span class="legend-rest"><i>ρ</i><sub>0</sub></span>'}</span>
    <span class="legend-high">${high}</span>`;
  holder.style.setProperty("--colours", strips.join());
  holder.style.setProperty("--rest", `${restAt}%`);
  // For a saved picture, which draws the bar again.
  holder.dataset.colours = JSON.stringify(legends.map(({ colours }) => colours));
  holder.dataset.rest = rest == null ? "" : String(restAt / 100);
  holder.ariaLabel = `Colour shows ${name.toLowerCase()}, from ${low} to ${high} ${unit}.`;
}
