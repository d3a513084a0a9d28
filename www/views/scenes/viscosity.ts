import { plainLook, type View } from "../view.ts";

const tank = { draw: "tank" } as const;

export default {
  description:
    "A column of thick fluid, dyed in level stripes, slumps like honey. The stripes stretch and fold but never mix.",
  look: {
    ...plainLook,
    colour: { by: "startHeight", map: "honey", range: [0, 0.9], bands: 8 },
    dotSize: 1.45,
  },
  cues: {
    velocity: {
      colour: { by: "speed", map: "water", range: [0, 1.5] },
      dotSize: 0.55,
      overlays: [tank, { draw: "streaks", seconds: 0.1 }],
    },
    viscosity: { dotSize: 1.45, overlays: [tank] },
    pairs: {
      camera: { on: "mark", mark: 0, spacings: 7 },
      dotSize: 0.7,
      opacity: 0.6,
      overlays: [tank, { draw: "spokes", mark: 0 }, { draw: "ring", mark: 0 }],
    },
  },
  panes: [{ label: "Runny", overrides: { fluid: { viscosity: 0.003 } } }, { label: "Thick" }],
  marks: [[0.35, 0.3]],
  count: [1200, 6000],
  speed: 0.3,
  replay: 2.6,
  still: 0.55,
} satisfies View;
