import { plainLook, type View } from "../view.ts";

const grid = [{ draw: "tank" }, { draw: "cells" }] as const;
const block = { draw: "block", mark: 0 } as const;
const ring = { draw: "ring", mark: 0 } as const;

export default {
  description:
    "Every grid cell that holds water is outlined. A block of nine cells follows one particle, and its kernel's ring always fits inside the block.",
  look: { ...plainLook, dotSize: 0.7, opacity: 0.7, overlays: [...grid, block, ring] },
  cues: {
    close: { camera: { on: "mark", mark: 0, spacings: 9 }, opacity: 0.35 },
    cells: { opacity: 0.25 },
    block: { opacity: 0.15 },
    weights: { overlays: [...grid, block, { draw: "spokes", mark: 0 }, ring] },
  },
  equation: "density",
  marks: [[0.95, 0.3]],
  count: [1100, 1100],
  speed: 0.25,
  replay: 3,
  still: 0.4,
} satisfies View;
