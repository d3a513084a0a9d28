import { plainLook, type View } from "../view.ts";

/** In square metres: such that the column is about a metre high on any screen, so that speeds are alike. */
const TANK_AREA = { wide: 2.25, tall: 1.5 };

export default {
  description:
    "A tall column of water collapses into a shallow pool, curls into a breaking wave, climbs the far wall and falls back.",
  look: {
    ...plainLook,
    water: true,
    colour: { by: "speed", map: "water", range: [0, 4] },
    dotSize: 0.9,
    camera: { on: "floor" },
    overlays: [],
  },
  cues: {
    particles: { water: false },
    particle: { water: false, opacity: 0.5, overlays: [{ draw: "trail", mark: 0 }] },
  },
  marks: [[0.28, 0.55]],
  count: [1500, 60_000],
  speed: 0.4,
  replay: 7,
  still: 0.45,
  fit(aspect) {
    const isTall = aspect < 1;
    const area = isTall ? TANK_AREA.tall : TANK_AREA.wide;
    const width = Math.sqrt(area * Math.min(Math.max(aspect, 0.45), 2.4));
    const height = area / width;
    const dam = (isTall ? 0.38 : 0.31) * width;
    const [level, pool] = (isTall ? [0.6, 0.11] : [0.8, 0.08]).map((share) => share * height) as [number, number];
    // Over a wet floor the front curls into a breaker.
    const bodies = [{ box: { min: [0, 0], max: [dam, level] } }, { box: { min: [dam, 0], max: [width, pool] } }];
    return { tank: [width, height], bodies };
  },
} satisfies View;
