import { plainLook, type View } from "../view.ts";

/** In square metres: the same for every shape of screen, so that speeds are too. */
const TANK_AREA = 2.25;

export default {
  description:
    "A tall column of water collapses into a shallow pool, curls into a breaking wave, climbs the far wall and falls back.",
  look: { ...plainLook, water: true, dotSize: 0.8, camera: { on: "floor" }, overlays: [] },
  cues: {
    particles: { water: false },
    particle: { water: false, opacity: 0.5, overlays: [{ draw: "trail", mark: 0 }] },
  },
  marks: [[0.36, 0.55]],
  count: [1500, 60_000],
  speed: 0.4,
  replay: 7,
  still: 0.45,
  fit(aspect) {
    const width = Math.sqrt(TANK_AREA * Math.min(Math.max(aspect, 0.45), 2.4));
    const height = TANK_AREA / width;
    const [dam, level] = aspect < 1 ? [0.4 * width, 0.44 * height] : [0.31 * width, 0.8 * height];
    // Over a wet floor the front curls into a breaker.
    const bodies = [{ box: { min: [0, 0], max: [dam, level] } }, { box: { min: [dam, 0], max: [width, 0.1 * level] } }];
    return { tank: [width, height], bodies };
  },
} satisfies View;
