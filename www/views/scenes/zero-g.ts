import { plainLook, type View } from "../view.ts";

const trail = { draw: "trail", mark: 0 } as const;

export default {
  description:
    "A weightless drop spins in the middle of the tank. It holds together and keeps turning, and one particle traces a circle.",
  look: {
    ...plainLook,
    colour: { by: "speed", map: "water", range: [0, 0.8] },
    dotSize: 0.75,
    overlays: [{ draw: "tank" }, { draw: "streaks", seconds: 0.12 }, trail],
  },
  cues: {
    pairs: {
      camera: { on: "mark", mark: 0, spacings: 9 },
      opacity: 0.5,
      overlays: [{ draw: "tank" }, { draw: "spokes", mark: 0 }, { draw: "ring", mark: 0 }],
    },
    particle: { opacity: 0.3, overlays: [{ draw: "tank" }, trail] },
  },
  marks: [[0.82, 0.6]],
  count: [700, 1500],
  speed: 0.6,
  still: 1.5,
} satisfies View;
