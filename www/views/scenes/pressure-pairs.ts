import { plainLook, type View } from "../view.ts";

const lit = [
  { draw: "spokes", mark: 0 },
  { draw: "ring", mark: 0 },
] as const;

export default {
  description:
    "A small weightless blob flies into a large one. A wave of pressure crosses both, and they splash apart, with the same total momentum as before.",
  look: { ...plainLook, colour: { by: "pressure", map: "heat", range: [0, 12_000] }, dotSize: 1.25, overlays: [] },
  cues: {
    pairs: { camera: { on: "mark", mark: 0, spacings: 7 }, dotSize: 0.7, overlays: [...lit] },
  },
  equation: "pressure",
  marks: [[0.5, 0.63]],
  count: [1000, 8000],
  speed: 0.05,
  replay: 0.3,
  still: 0.07,
} satisfies View;
