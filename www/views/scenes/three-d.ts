import { plainLook, type View } from "../view.ts";

const tank = { draw: "tank" } as const;
const block = { draw: "block", mark: 0 } as const;
const ring = { draw: "ring", mark: 0 } as const;

export default {
  description:
    "A cube of water drops into the corner of a glass box, spreads across the floor, climbs the far walls and sloshes back.",
  look: { ...plainLook, dotSize: 1.1 },
  cues: {
    velocity: { dotSize: 0.5, overlays: [tank, { draw: "streaks", seconds: 0.04 }] },
    cells: {
      camera: { on: "mark", mark: 0, spacings: 7.5 },
      dotSize: 0.25,
      opacity: 0.2,
      overlays: [tank, block, ring],
    },
    particle: { overlays: [tank, { draw: "spokes", mark: 0 }, ring] },
    block: { opacity: 0.05 },
    water: { water: true },
    spheres: { water: false, dotSize: 2 },
  },
  marks: [[0.3, 0.45, 0.3]],
  count: [3375, 40_000],
  speed: 0.3,
  replay: 6,
  still: 0.45,
} satisfies View;
