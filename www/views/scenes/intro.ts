import { plainLook, type View } from "../view.ts";

/** In square metres: the same for every shape of screen, so that speeds are too. */
const TANK_AREA = 2.25;

export default {
  description:
    "A tall column of water collapses, rushes across the floor, climbs the far wall and falls back as a breaking wave.",
  look: { ...plainLook, water: true, dotSize: 0.8, camera: { on: "floor" }, overlays: [] },
  cues: {
    particles: { water: false },
    particle: { water: false, opacity: 0.5, overlays: [{ draw: "trail", mark: 0 }] },
  },
  marks: [[0.45, 0.55]],
  count: [1500, 40_000],
  speed: 0.4,
  replay: 7,
  still: 1.25,
  fit(aspect) {
    const width = Math.sqrt(TANK_AREA * Math.min(Math.max(aspect, 0.45), 2.4));
    const height = TANK_AREA / width;
    const column = aspect < 1 ? [0.5 * width, 0.48 * height] : [0.36 * width, 0.8 * height];
    return { tank: [width, height], bodies: [{ box: { min: [0, 0], max: column } }] };
  },
} satisfies View;
