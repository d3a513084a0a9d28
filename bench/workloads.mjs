// Scenes that several sections share.

export const SIZES = { 500: 0.06, "2k": 0.03, "5k": 0.019, "20k": 0.0095, "100k": 0.0043 };

/** The dam break of plain-sph.mjs as a Meniscus scene, for kernel support radius `h`. */
export function tutorialDamBreak(h) {
  return {
    tank: [16 / 9, 1],
    spacing: 0.55 * h,
    gravity: [0, -6],
    method: "textbook",
    support: 1 / 0.55,
    fluid: { soundSpeed: 5, viscosity: (0.2 * h) / 0.03 / 1000 },
    bodies: [{ box: { min: [0, 0], max: [0.66, 0.85] } }],
  };
}

/** Timing starts on developed flow, and covers about the same work at every size. */
export const DEVELOPED = 0.5;
export const tutorialWindow = (h) => ({
  from: DEVELOPED,
  until: DEVELOPED + Math.min(2, Math.max(7 * h, 1200 * h * h)),
});

/** A column in the corner of a tank, at Meniscus's defaults. */
export function damBreak(tank, column, spacing) {
  return { tank, spacing, bodies: [{ box: { min: column.map(() => 0), max: column } }] };
}

/** A dam break of about `count` particles, in "2d" or "3d". */
export function damBreakOf(count, space) {
  const [tank, column] =
    space === "2d"
      ? [
          [4, 2.5],
          [1.6, 2],
        ]
      : [
          [2, 1.2, 1],
          [0.8, 1, 1],
        ];
  return damBreak(tank, column, (column.reduce((a, b) => a * b) / count) ** (1 / tank.length));
}
