// The equations of the Meniscus book, written for reading: all pairs, 64-bit floats, no walls.
// To check them against a test vector: node plain-sph.mjs textbook-2d.json
import { readFileSync, realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";

// For each kernel: its constants in 2D and 3D, its shape f(q), and the derivative f′(q).
const KERNELS = {
  poly6: [[4, 315 / 64], (q) => (1 - q * q) ** 3, (q) => -6 * q * (1 - q * q) ** 2],
  spiky: [[10, 15], (q) => (1 - q) ** 3, (q) => -3 * (1 - q) ** 2],
  cubic: [
    [40 / 7, 8],
    (q) => (q < 0.5 ? 1 - 6 * q ** 2 + 6 * q ** 3 : 2 * (1 - q) ** 3),
    (q) => (q < 0.5 ? -6 * q * (2 - 3 * q) : -6 * (1 - q) ** 2),
  ],
  wendland: [[7, 21 / 2], (q) => (1 - q) ** 4 * (1 + 4 * q), (q) => -20 * q * (1 - q) ** 3],
};

/** W and dW/dr. */
export function kernel(name, d, h, r) {
  const [constants, shape, derivative] = KERNELS[name];
  const scale = constants[d - 2] / (Math.PI * h ** d);
  return r < h ? { W: scale * shape(r / h), dW: (scale * derivative(r / h)) / h } : { W: 0, dW: 0 };
}

const minus = (a, b) => a.map((value, k) => value - b[k]);
const dot = (a, b) => a.reduce((sum, value, k) => sum + value * b[k], 0);
const add = (total, vector, factor) => total.map((value, k) => value + factor * vector[k]);

export function evaluate({ method, dimension: d, h, mass: m, restDensity, soundSpeed: c, viscosity, eta, particles }) {
  const modern = method === "modern";
  const results = particles.map((i) => {
    const distances = particles.map((j) => Math.hypot(...minus(i.position, j.position)));
    const density = distances.reduce((sum, r) => sum + m * kernel(modern ? "wendland" : "poly6", d, h, r).W, 0);
    const ratio = density / restDensity;
    const pressure = restDensity * c * c * (modern ? (ratio ** 7 - 1) / 7 : ratio - 1);
    return { ...i, neighbours: distances.filter((r) => r < h).length - 1, density, pressure: Math.max(pressure, 0) };
  });

  return results.map((i) => {
    let pressureAcceleration = Array(d).fill(0);
    let viscousAcceleration = Array(d).fill(0);
    for (const j of results) {
      const [x, v] = [minus(i.position, j.position), minus(i.velocity, j.velocity)];
      const r = Math.hypot(...x);
      if (r === 0 || r >= h) continue;
      const gradW = x.map((value) => (kernel(modern ? "wendland" : "spiky", d, h, r).dW * value) / r);
      const P = modern
        ? (i.pressure + j.pressure) / (i.density * j.density)
        : i.pressure / i.density ** 2 + j.pressure / j.density ** 2;
      pressureAcceleration = add(pressureAcceleration, gradW, -m * P);
      const drag = viscosity * m * (1 / i.density + 1 / j.density);
      if (modern) {
        viscousAcceleration = add(viscousAcceleration, gradW, ((d + 2) * drag * dot(v, x)) / (r * r + eta * eta));
      } else {
        const laplacian = ((d === 2 ? 40 : 45) * (1 - r / h)) / (Math.PI * h ** (d + 2));
        viscousAcceleration = add(viscousAcceleration, v, (-drag * laplacian) / 2);
      }
    }
    return { ...i, pressureAcceleration, viscousAcceleration };
  });
}

/** The largest error in each quantity, as a share of that quantity's largest value. */
export function errors(vector) {
  const results = evaluate(vector);
  const names = ["neighbours", "density", "pressure", "pressureAcceleration", "viscousAcceleration"];
  const largest = (values) => Math.max(...values.map(Math.abs));
  const error = (name) => {
    const [ours, wanted] = [results, vector.expected].map((rows) => rows.flatMap((row) => row[name]));
    return largest(minus(ours, wanted)) / largest(wanted);
  };
  return Object.fromEntries(names.map((name) => [name, error(name)]));
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  console.log(errors(JSON.parse(readFileSync(process.argv[2] ?? "textbook-2d.json", "utf8"))));
}
