import { plainLook, type View } from "../view.ts";

const tank = { draw: "tank" } as const;
const ring = { draw: "ring", mark: 0 } as const;

export default {
  description: "A dam break coloured by pressure, which grows with depth and flares where the wave hits the far wall.",
  look: { ...plainLook, colour: { by: "pressure", map: "heat", range: [0, 12_000] } },
  cues: {
    pressure: { camera: { on: "tank" }, opacity: 1, overlays: [tank] },
    density: { colour: { by: "density", map: "depth", range: [0.95, 1.03] } },
    clamped: { fadeAbove: 0 },
    pairs: {
      camera: { on: "mark", mark: 0, spacings: 7 },
      dotSize: 0.7,
      overlays: [tank, { draw: "spokes", mark: 0 }, ring],
    },
  },
  marks: [[0.1, 0.25]],
  count: [1200, 12_000],
  speed: 0.3,
  replay: 2.2,
  still: 0.5,
} satisfies View;
