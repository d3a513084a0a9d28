import { plainLook, type View } from "../view.ts";

const tank = { draw: "tank" } as const;

export default {
  description: "A dam break coloured by pressure, which grows with depth and flares where the wave hits the far wall.",
  look: { ...plainLook, colour: { by: "pressure", map: "heat", range: [0, 12_000] }, dotSize: 1.25 },
  cues: {
    pressure: { camera: { on: "tank" }, opacity: 1, overlays: [tank] },
    density: { colour: { by: "density", map: "depth", range: [0.95, 1.03] } },
    clamped: { fadeAbove: 0 },
  },
  equation: "pressure",
  count: [1200, 40_000],
  speed: 0.3,
  replay: 2.2,
  still: 0.5,
} satisfies View;
