// One ruler for every solver. It sees only positions, so no solver marks its own work.

/** Wide enough that disorder among the particles hardly reads as compression. */
const RULER_RADIUS = 4;
const LARGEST_SAMPLE = 1500;

const wendland = (q) => (q < 1 ? (1 - q) ** 4 * (1 + 4 * q) : 0);

/** Every integer point of a cube that reaches `reach` from the origin. */
function offsets(dimension, reach) {
  if (dimension === 0) return [[]];
  const line = Array.from({ length: 2 * reach + 1 }, (_, i) => i - reach);
  return offsets(dimension - 1, reach).flatMap((rest) => line.map((i) => [i, ...rest]));
}

/**
 * `compression` is the mean of max(ρ/ρ₀ − 1, 0), with ρ a Wendland sum normalised on the starting
 * lattice. `neighbours` is the mean number of other fluid particles within the solver's own support.
 * `lost` counts particles outside the tank. `axes` holds one array of coordinates for each axis.
 */
export function inspect(axes, { spacing, support, tank }) {
  const [x, y, z = new Float32Array(x.length)] = axes;
  const radius = RULER_RADIUS * spacing;
  const key = (i, [dx, dy, dz = 0]) =>
    Math.floor(x[i] / radius) +
    dx +
    2 ** 16 * (Math.floor(y[i] / radius) + dy + 2 ** 16 * (Math.floor(z[i] / radius) + dz));
  const cells = Map.groupBy(x.keys(), (i) => key(i, [0, 0]));
  const stencil = offsets(axes.length, 1);
  const rest = offsets(axes.length, RULER_RADIUS).reduce(
    (sum, p) => sum + wendland(Math.hypot(...p) / RULER_RADIUS),
    0,
  );

  let [excess, neighbours, sampled, lost] = [0, 0, 0, 0];
  for (let i = 0; i < x.length; i += Math.ceil(x.length / LARGEST_SAMPLE)) {
    let sum = 0;
    for (const offset of stencil) {
      for (const j of cells.get(key(i, offset)) ?? []) {
        const r = Math.sqrt((x[i] - x[j]) ** 2 + (y[i] - y[j]) ** 2 + (z[i] - z[j]) ** 2);
        sum += wendland(r / radius);
        if (j !== i && r < support * spacing) neighbours++;
      }
    }
    excess += Math.max(sum / rest - 1, 0);
    sampled++;
  }
  for (let i = 0; i < x.length; i++) {
    if (!axes.every((axis, a) => axis[i] > -spacing && axis[i] < tank[a] + spacing)) lost++;
  }
  return { compression: excess / sampled, neighbours: neighbours / sampled, lost };
}
