import { plainLook, type View } from "../view.ts";

const tank = { draw: "tank" } as const;
const ring = { draw: "ring", mark: 0 } as const;

export default {
  description: "A close view of one particle in a sloshing tank. The spot on each neighbour shows its weight.",
  look: {
    colour: { by: "density", map: "depth", range: [0.6, 1.1] },
    dotSize: 0.88,
    opacity: 0.45,
    camera: { on: "mark", mark: 0, spacings: 5.5 },
    overlays: [tank, { draw: "weights", mark: 0 }, ring],
  },
  cues: {
    weights: { opacity: 0.15 },
    pressure: { dotSize: 0.5, overlays: [tank, { draw: "spokes", mark: 0 }, ring] },
  },
  marks: [[0.55, 0.33]],
  equation: "density",
  count: "scene",
  speed: 0.25,
  replay: 6,
  still: 1,
} satisfies View;

export const others = {
  "kernels-clumps": {
    description:
      "Evenly spaced particles slosh in a tank. With the poly6 gradient they stick together in twos and threes, which are given a halo.",
    look: {
      ...plainLook,
      colour: { by: "speed", map: "water", range: [0, 1] },
      dotSize: 0.62,
      overlays: [tank, { draw: "clumps" }],
    },
    equation: "pressure",
    count: "scene",
    speed: 0.25,
    replay: 6,
    still: 1,
  },
  "kernels-width": {
    description:
      "The same swirling water with three kernel radii, coloured by density. The widest has a thick band of low density under its surface.",
    look: {
      ...plainLook,
      colour: { by: "density", map: "depth", range: [0.6, 1.1] },
      dotSize: 0.9,
      overlays: [tank, { draw: "plumbLine", x: 0.24 }, ring],
    },
    panes: [
      { label: "Narrow", overrides: { support: 1.5 } },
      { label: "Yours" },
      { label: "Wide", overrides: { support: 6 } },
    ],
    marks: [[0.22, 0.28]],
    equation: "density",
    count: "scene",
    speed: 0.2,
    replay: 4,
    still: 1,
  },
} satisfies Record<string, View>;
