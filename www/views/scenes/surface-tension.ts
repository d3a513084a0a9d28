import type { Look } from "../../wasm/meniscus.js";
import { plainLook, type View } from "../view.ts";

const normals = { dotSize: 0.6, opacity: 0.45, overlays: [{ draw: "normals" }] } satisfies Partial<Look>;
const circles = [0, 1].map((mark) => ({ draw: "touchingCircle", mark }) as const);

export default {
  description:
    "A weightless cross of thick fluid slowly becomes round. Its particles are coloured by the colour field, which is lowest at the surface.",
  look: {
    ...plainLook,
    colour: { by: "colourField", map: "depth", range: [0.5, 1] },
    dotSize: 0.92,
    overlays: [{ draw: "plumbLine", x: 0.0072 }],
  },
  cues: {
    normals,
    bend: { dotSize: 0.7, opacity: 0.6, overlays: [{ draw: "pull" }, ...circles] },
    colour: { dotSize: 0.92, opacity: 1, overlays: [] },
    normal: normals,
    curvature: { dotSize: 0.7, opacity: 0.3, overlays: circles },
  },
  marks: [
    [0.0123, 0.0093],
    [0.0051, 0.0051],
  ],
  count: "scene",
  speed: 0.007,
  replay: 0.11,
  still: 0.015,
} satisfies View;

export const others = {
  "surface-tension-square": {
    description: "A square drop is pulled in at its corners and becomes round. Its colour shows the pressure inside.",
    look: { ...plainLook, colour: { by: "pressure", map: "heat", range: [0, 30] }, overlays: [{ draw: "pull" }] },
    cues: { pressure: { dotSize: 1.6, overlays: [] } },
    trial: "validation-square-drop",
    count: "scene",
    speed: 0.03,
    replay: 0.38,
    still: 0.02,
  },
  "surface-tension-wobble": {
    description: "A drop of water oscillates between wide and tall.",
    look: { ...plainLook, colour: { by: "speed", map: "water", range: [0, 0.05] }, overlays: [], water: true },
    trial: "validation-wobble",
    count: "scene",
    speed: 0.03,
    replay: 0.28,
    still: 0.13,
  },
} satisfies Record<string, View>;
