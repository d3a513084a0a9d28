// How far 500,000 particles grow a fresh wasm memory. It never shrinks, so this is the peak.
import { createSimulation } from "/pkg/index.js";
import { atMost } from "../race.mjs";
import { damBreak } from "../workloads.mjs";

const CASES = {
  "2d": { scene: damBreak([2, 1], [0.625, 0.8], 0.001), mark: 200 },
  "3d": { scene: damBreak([2, 1, 1], [0.625, 0.8, 1], 0.01), mark: 300 },
};

export default async function (name) {
  const { scene, mark } = CASES[name];
  const bytes = (sim) => sim.field("x").buffer.byteLength;
  const empty = bytes(await createSimulation(scene, { spacing: 0.2 }, { threads: 1 }));
  const sim = await createSimulation(scene, {}, { threads: 1 });
  sim.step(2);
  const started = bytes(sim);
  sim.step(20);
  return {
    marks: [
      atMost(`Bytes a particle, ${name}, ${sim.count} particles`, (bytes(sim) - empty) / sim.count, mark),
      atMost(`Bytes that memory grows in 20 further steps, ${name}`, bytes(sim) - started, 0),
    ],
  };
}
