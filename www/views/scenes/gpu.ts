import { plainLook, type View } from "../view.ts";

const tank = { draw: "tank" } as const;
const both = <Draw extends "ring" | "spokes">(draw: Draw) => [0, 1].map((mark) => ({ draw, mark }));

export default {
  description:
    "A column of water, dyed in level bands, breaks over a ball. The bands stretch, fold and roll up into eddies.",
  look: { ...plainLook, colour: { by: "startHeight", map: "heat", range: [0, 1], bands: 10 }, dotSize: 1.5 },
  cues: { particles: { dotSize: 0.7 } },
  engine: "auto",
  count: [3000, 250_000],
  speed: 0.25,
  replay: 4,
  still: 0.6,
} satisfies View;

export const others = {
  "gpu-gather": {
    description:
      "Two particles each have a ring, and a line to every neighbour inside it. Where the rings overlap, both read the same neighbours.",
    look: {
      ...plainLook,
      colour: { by: "speed", map: "water", range: [0, 0.5] },
      dotSize: 0.55,
      opacity: 0.8,
      overlays: [tank, ...both("spokes"), ...both("ring")],
    },
    cues: {
      threads: { overlays: [tank, ...both("ring")] },
      weights: { opacity: 0.3 },
    },
    marks: [
      [0.3, 0.3],
      [0.46, 0.3],
    ],
    count: [260, 260],
    speed: 0.4,
    replay: 5,
    still: 0.3,
  },
} satisfies Record<string, View>;
