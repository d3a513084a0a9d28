import type { Look } from "../../wasm/meniscus.js";
import { plainLook, type View } from "../view.ts";

const trail = { draw: "trail", mark: 0 } as const;
const dye = (range: [number, number], bands: number): Look["colour"] => ({
  by: "startHeight",
  map: "water",
  range,
  bands,
});
const speed: Look["colour"] = { by: "speed", map: "water", range: [0, 0.7] };

const panes = [
  { label: "Müller’s viscosity", overrides: { solver: { viscosity: "laplacian" } } },
  { label: "Monaghan’s viscosity" },
] satisfies View["panes"];

export const others = {
  "drops-spin-3d": {
    description:
      "Two striped balls of fluid spin side by side. The one with Müller’s viscosity slows down, and the one with Monaghan’s does not.",
    look: { ...plainLook, colour: dye([0.13, 0.73], 4), dotSize: 1.25 },
    panes,
    equation: "viscosity",
    count: [1000, 3000],
    speed: 0.8,
    replay: 12,
    still: 2.5,
  },
  "drops-collide": {
    description: "A dark drop and a pale one meet off centre, merge, stretch into a peanut and tumble.",
    look: { ...plainLook, colour: dye([0, 1.4], 2), dotSize: 1.15 },
    count: [1000, 4000],
    speed: 0.7,
    replay: 7,
    still: 1.6,
  },
  "drops-collide-3d": {
    description:
      "Two balls of water graze each other in a glass box. A thread stretches between them, thins and snaps.",
    look: { ...plainLook, water: true, colour: speed, dotSize: 1.15 },
    count: [2000, 10_000],
    speed: 0.6,
    replay: 5.5,
    still: 2.3,
  },
} satisfies Record<string, View>;

export default {
  description:
    "Two striped drops spin side by side. The one with Müller’s viscosity slows almost to a stop, and the one with Monaghan’s keeps turning.",
  look: { ...plainLook, colour: dye([0.08, 0.68], 4), overlays: [trail] },
  cues: {
    velocity: { colour: speed, dotSize: 0.55, overlays: [{ draw: "streaks", seconds: 0.12 }, trail] },
    viscosity: { colour: speed },
    pairs: {
      camera: { on: "mark", mark: 0, spacings: 5 },
      dotSize: 0.7,
      opacity: 0.6,
      overlays: [
        { draw: "spokes", mark: 0 },
        { draw: "ring", mark: 0 },
      ],
    },
  },
  panes,
  equation: "viscosity",
  marks: [[0.6, 0.38]],
  count: [700, 1500],
  speed: 0.8,
  replay: 12,
  still: 2.5,
} satisfies View;
