import { plainLook, type View } from "../view.ts";

const tank = { draw: "tank" } as const;
const lit = (mark: number) =>
  [
    { draw: "weights", mark },
    { draw: "ring", mark },
  ] as const;
const all = [tank, ...lit(0), ...lit(1), ...lit(2)];

export default {
  description:
    "Large particles rock in a tank, coloured by density, which is lowest at the surface. Rings follow three of them, and the neighbours in each ring are lit by their weight.",
  look: {
    ...plainLook,
    colour: { by: "density", map: "depth", range: [0.6, 1.1] },
    dotSize: 0.88,
    opacity: 0.8,
    overlays: all,
  },
  cues: {
    close: {
      camera: { on: "mark", mark: 0, spacings: 6.5 },
      opacity: 0.55,
      overlays: [tank, ...lit(0)],
    },
    particle: { opacity: 0.25, overlays: [tank, { draw: "ring", mark: 0 }] },
    weights: { opacity: 0.2 },
    density: { opacity: 1, overlays: [tank] },
  },
  equation: "density",
  marks: [
    [0.55, 0.35],
    [0.75, 0.72],
    [1.1, 0.2],
  ],
  count: [630, 630],
  speed: 0.3,
  replay: 6,
  still: 0.9,
} satisfies View;
