import { plainLook, type View } from "../view.ts";

const tank = { draw: "tank" } as const;
const stripes = { by: "startHeight", bands: 6 } as const;

export default {
  description:
    "Two columns, dyed in level stripes, collapse side by side. Water races across its tank and splashes up the far wall. Honey slumps, and its stripes stay in order.",
  look: { ...plainLook, colour: { ...stripes, map: "honey", range: [0, 0.8] }, dotSize: 1.6 },
  cues: {
    velocity: { dotSize: 0.55, overlays: [tank, { draw: "streaks", seconds: 0.06 }] },
    viscosity: { dotSize: 0.9 },
    pairs: {
      camera: { on: "mark", mark: 0, spacings: 5 },
      dotSize: 0.7,
      opacity: 0.6,
      overlays: [tank, { draw: "spokes", mark: 0 }, { draw: "ring", mark: 0 }],
    },
  },
  panes: [
    {
      label: "Water",
      overrides: { fluid: { viscosity: 1e-6 } },
      look: { colour: { ...stripes, map: "water", range: [0, 0.8] } },
    },
    { label: "Honey" },
  ],
  equation: "viscosity",
  marks: [[0.35, 0.3]],
  count: [1000, 12_000],
  speed: 0.3,
  replay: 2.4,
  still: 0.65,
} satisfies View;
