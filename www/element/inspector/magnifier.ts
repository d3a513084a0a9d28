/** One particle's neighbourhood, large: its ring, each neighbour's weight, and the pushes on it. */

import type { Inspection } from "../../wasm/meniscus.js";
import { LISTED } from "./ledger.ts";

/** The ring's radius, in the drawing's units. */
const RING = 100;
const ARROWS = ["gravity", "viscosity", "surface-pull", "pressure"];
/** More weights than this would print over each other. */
const MOST_NUMBERED = 32;

function arrow([x, y]: readonly [number, number], kind: string): string {
  const length = Math.hypot(x, y);
  if (!(length > 2)) return "";
  const barb = Math.min(length / 2, 8);
  const turn = `rotate(${(Math.atan2(-y, x) * 180) / Math.PI})`;
  const path = `M0 0H${length}m${-barb} ${-0.6 * barb}l${barb} ${0.6 * barb}l${-barb} ${0.6 * barb}`;
  return `<g transform="${turn}"><path class="halo" d="${path}"/><path class="arrow ${kind}" d="${path}"/></g>`;
}

export function magnifierSvg({ neighbours, seen, seenPushes }: Inspection): string {
  const largest = Math.min(70 / Math.sqrt(neighbours.length), 16);
  const spots = neighbours.map(({ weight, index }, i) => {
    const [x = 0, y = 0] = seen[i]?.map((along) => along * RING) ?? [];
    const radius = Math.max(largest * Math.sqrt(weight), 1.5);
    const kind = i === 0 ? "self" : index == null ? "wall" : "";
    const letter = i > 0 && i <= LISTED ? `<text class="letter" x="${x}" y="${3.5 - y}">${"ABC"[i - 1]}</text>` : "";
    const numbered = i > 0 && neighbours.length <= MOST_NUMBERED;
    const number = numbered ? `<text x="${x}" y="${radius + 9 - y}">${weight.toFixed(2)}</text>` : "";
    return `<circle class="spot ${kind}" cx="${x}" cy="${-y}" r="${radius}"/>${letter}${number}`;
  });
  // One scale for all, so that they can be compared and added by eye.
  const scale = (0.8 * RING) / Math.max(...seenPushes.map((push) => Math.hypot(...push)), 1e-9);
  const [pressure, viscosity, gravity, surface] = seenPushes;
  const arrows = [gravity, viscosity, surface, pressure].map(([x, y], i) =>
    arrow([x * scale, y * scale], ARROWS[i] ?? ""),
  );
  return `<circle class="ring" r="${RING}"/>${spots.join("")}${arrows.join("")}`;
}
