import type { View } from "../view.ts";
import density from "./density.ts";

export default {
  description:
    "A close view of the surface. The top half of one particle's ring is empty, and the whole top row is pale with low density.",
  look: {
    ...density.look,
    camera: { on: "mark", mark: 0, spacings: 6.5 },
    overlays: [{ draw: "tank" }, { draw: "weights", mark: 0 }, { draw: "ring", mark: 0 }],
  },
  cues: { density: { overlays: [{ draw: "tank" }] } },
  equation: "density",
  marks: [[0.62, 0.72]],
  count: [630, 630],
  speed: 0.12,
  replay: 1.2,
  still: 0.3,
} satisfies View;
