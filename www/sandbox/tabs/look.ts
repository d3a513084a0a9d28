import { COLOURS, MAPS, OVERLAYS } from "../../share/show.ts";
import type { Bench } from "../bench.ts";
import { rounded } from "../edits.ts";
import { chips, choice, type Row, slider } from "../rows.ts";

const QUANTITIES = Object.fromEntries(Object.entries(COLOURS).map(([name, { label }]) => [name, label]));

export function lookRows(bench: Bench): Row[] {
  const crossing = () => Math.max(...bench.anchor.scene.tank) / bench.anchor.flow;
  const isWater = () => bench.show.as === "water";
  return [
    choice(bench, {
      label: "Draw as",
      options: { water: "Water", particles: "Particles" },
      read: () => bench.show.as,
      write: (as) => bench.restyle({ as }),
    }),
    choice(bench, {
      label: "Colour by",
      options: QUANTITIES,
      read: () => (isWater() ? undefined : (bench.show.colour ?? "speed")),
      write: (colour) => bench.restyle({ as: "particles", colour, map: undefined }),
    }),
    choice(bench, {
      label: "Colours",
      options: MAPS,
      read: () => bench.fluid.view?.look.colour.map,
      // Water comes in two colours only.
      write: (map) =>
        bench.restyle({ map, as: isWater() && (map === "water" || map === "honey") ? "water" : "particles" }),
    }),
    chips(bench, "Overlays", "overlays", OVERLAYS),
    slider(bench, {
      label: "Playback",
      unit: "× real time",
      spoken: "times real time",
      logarithmic: true,
      range: () => [rounded(crossing() / 20, 1), rounded(2.5 * crossing(), 1)],
      read: () => bench.show.speed ?? 1,
      write: (speed, gesture) => bench.restyle({ speed }, gesture),
    }),
  ];
}
