// Every method, switch, wall and awkward shape, at about 10,000 particles, to find what is slow.
import { createSimulation } from "/pkg/index.js";
import { race } from "../race.mjs";
import { meniscus } from "../solvers/meniscus.mjs";
import { damBreak } from "../workloads.mjs";

const FLAT = damBreak([1.6, 1.2], [0.8, 0.8], 0.008);
const SOLID = damBreak([1.6, 1.2, 0.6], [0.8, 0.8, 0.6], 1 / 30);
const ball = (center, radius, more) => ({ ball: { center, radius }, ...more });
const box = (min, max, more) => ({ box: { min, max }, ...more });
const weightless = { ...FLAT, gravity: [0, 0], fluid: { soundSpeed: 20 } };

const SWITCHES = {
  density: ["summed"],
  densityKernel: ["poly6", "spiky", "cubic"],
  gradientKernel: ["poly6", "spiky", "cubic"],
  state: ["linear"],
  pressure: ["symmetric", "average", "one-sided"],
  viscosity: ["laplacian", "morris", "alpha-beta"],
  integrator: ["euler"],
};

/** Two hundred droplets, thrown every way. */
const spray = Array.from({ length: 200 }, (_, i) =>
  ball([0.2 + 0.4 * (i % 20), 0.2 + 0.4 * Math.floor(i / 20)], 0.03, {
    velocity: [3 * Math.sin(7 * i), 3 * Math.cos(11 * i)],
  }),
);

const GROUPS = {
  methods: {
    "modern, 2D": FLAT,
    "modern, 2D, support 2": { ...FLAT, support: 2 },
    "textbook, 2D": { ...FLAT, method: "textbook", fluid: { viscosity: 0.005 } },
    "modern, 3D": SOLID,
    "modern, 3D, support 2": { ...SOLID, support: 2 },
    "textbook, 3D": { ...SOLID, method: "textbook", fluid: { viscosity: 0.02 } },
    cohesion: { ...FLAT, fluid: { cohesion: 1 } },
    "surface tension": { ...FLAT, fluid: { surfaceTension: 1 } },
  },
  switches: {
    modern: FLAT,
    ...Object.fromEntries(
      Object.entries(SWITCHES).flatMap(([key, values]) =>
        values.map((value) => [`${key}: ${value}`, { ...FLAT, solver: { [key]: value } }]),
      ),
    ),
  },
  walls: {
    "free-slip": FLAT,
    "no-slip": { ...FLAT, walls: "no-slip" },
    "periodic in x": { ...FLAT, walls: ["periodic", "free-slip"] },
    "open, spinning drop": { ...weightless, walls: "open", bodies: [ball([0.8, 0.6], 0.45, { spin: 0.3 })] },
    obstacles: { ...FLAT, obstacles: [box([0.9, 0], [1.1, 0.3]), ball([1.3, 0.3], 0.12)] },
    "obstacle, 3D": { ...SOLID, obstacles: [box([0.9, 0, 0.2], [1.1, 0.4, 0.4])] },
  },
  shapes: {
    "dam break": FLAT,
    "thin sheet": { ...FLAT, tank: [20, 1], bodies: [box([0, 0], [20, 0.032])] },
    "thin column": { ...weightless, tank: [1, 20], bodies: [box([0.5, 0], [0.532, 20])] },
    "scattered spray": { ...weightless, tank: [8, 4], bodies: spray },
    "small drop in a huge tank": {
      ...weightless,
      tank: [40, 40],
      bodies: [ball([20, 20], 0.45, { velocity: [1, 1] })],
    },
    "pressed into a corner": { ...FLAT, gravity: [-60, -60], fluid: { soundSpeed: 25 } },
  },
};

/** What the API's other calls cost beside a step. */
async function api() {
  const start = performance.now();
  const sim = await createSimulation(FLAT, {}, { threads: 1 });
  const timings = [{ title: "createSimulation, loading the wasm", ms: performance.now() - start }];
  sim.advance(0.2);
  const calls = {
    "step()": () => sim.step(),
    "stats()": () => sim.stats(),
    "field()": () => sim.field("x"),
    "sample()": () => sim.sample([0.3, 0.2]),
    "set()": () => sim.set({ fluid: { viscosity: 0.001 } }),
    "stateHash()": () => sim.stateHash(),
  };
  for (const [title, call] of Object.entries(calls)) {
    const times = Array.from({ length: 31 }, () => {
      sim.step();
      const before = performance.now();
      call();
      return performance.now() - before;
    });
    timings.push({ title, ms: times.sort((a, b) => a - b)[15] });
  }
  return { timings };
}

export default async function (group) {
  if (group === "api") return api();
  const solvers = [];
  for (const [name, scene] of Object.entries(GROUPS[group])) solvers.push(await meniscus(name, scene));
  return { rows: race(solvers, { from: 0.15, until: 0.2, rounds: 9 }) };
}
