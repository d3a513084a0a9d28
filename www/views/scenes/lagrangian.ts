import { plainLook, type View } from "../view.ts";

const tank = { draw: "tank" } as const;
const mesh = { draw: "mesh", cell: 0.1 } as const;
const streaks = { draw: "streaks", seconds: 0.08 } as const;
const arrows = { draw: "meshArrows", cell: 0.1, seconds: 0.05 } as const;
const trail = { draw: "trail", mark: 0 } as const;

export default {
  description: "Water sloshes across a faint fixed grid. Streaks show its velocity, and one particle leaves a trail.",
  look: {
    ...plainLook,
    colour: { by: "speed", map: "water", range: [0, 2] },
    dotSize: 0.65,
    overlays: [tank, mesh, streaks],
  },
  cues: {
    fixed: { dotSize: 1.05, opacity: 0.4, overlays: [tank, mesh, arrows] },
    following: { dotSize: 0.65, opacity: 1, overlays: [tank, mesh, streaks, trail] },
    particle: { dotSize: 0.65, opacity: 0.4, overlays: [tank, trail] },
    velocity: { dotSize: 0.65, opacity: 1, overlays: [tank, streaks] },
    pressure: {
      colour: { by: "pressure", map: "heat", range: [0, 10_000] },
      dotSize: 1.05,
      opacity: 1,
      overlays: [tank],
    },
    viscosity: {
      colour: { by: "startHeight", map: "honey", range: [0, 1.1], bands: 8 },
      dotSize: 1.05,
      opacity: 1,
      overlays: [tank],
    },
    gravity: { opacity: 0.4, overlays: [tank, { draw: "gravity" }] },
  },
  marks: [[0.42, 0.8]],
  // With more, the streaks would merge.
  count: [1000, 4500],
  speed: 0.4,
  replay: 4.5,
  still: 0.6,
} satisfies View;
