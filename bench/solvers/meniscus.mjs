// The shipped library, through its public API.
import { createSimulation } from "/pkg/index.js";

export async function meniscus(name, scene, threads = 1) {
  const sim = await createSimulation(scene, {}, { threads });
  const { spacing, support, tank, fluid } = sim.scene;
  return {
    name,
    count: sim.count,
    spacing,
    support,
    tank,
    time: () => sim.time,
    step: (steps) => sim.step(steps),
    positions: () => tank.map((_, axis) => sim.field("xyz"[axis])),
    ownCompression: () => {
      const density = sim.field("density");
      return density.reduce((sum, rho) => sum + Math.max(rho / fluid.density - 1, 0), 0) / density.length;
    },
    threads: () => sim.threads,
    free: () => sim.free(),
  };
}
