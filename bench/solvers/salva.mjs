// salva's DFSPH, built by prepare.mjs with SIMD, LTO and wasm-opt, as Meniscus is.
import load, { World2, World3 } from "/salva/meniscus.js";

await load({ module_or_path: "/salva/meniscus_bg.wasm" });

/** The centres of the lattice cells from `first` up to but not including `counts`, as index lists. */
function lattice(counts, first) {
  if (counts.length === 0) return [[]];
  const line = Array.from({ length: counts[0] - first }, (_, i) => i + first);
  return lattice(counts.slice(1), first).flatMap((rest) => line.map((i) => [i, ...rest]));
}

/** Runs a one-box Meniscus scene. The walls are the single layer of particles that salva expects. */
export function salva({ tank, spacing, bodies }, { dt, support, tolerance, divergence }) {
  const cells = (sizes) => sizes.map((size) => Math.round(size / spacing));
  const inside = cells(tank);
  const fluid = lattice(cells(bodies[0].box.max), 0);
  const walls = lattice(
    inside.map((n) => n + 1),
    -1,
  ).filter((p) => p.some((i, a) => i < 0 || i === inside[a]));
  // salva weighs one layer as a solid wall, so the layer stands back to start the fluid unsqueezed.
  const standOff = (i, a) => (i < 0 ? i - 0.25 : i === inside[a] ? i + 0.25 : i);
  const flat = (points) => Float32Array.from(points.flat(), (i) => (i + 0.5) * spacing);
  const World = tank.length === 2 ? World2 : World3;
  const world = new World(
    flat(fluid),
    flat(walls.map((p) => p.map(standOff))),
    spacing,
    support,
    tolerance,
    divergence,
  );
  let steps = 0;
  return {
    name: `salva, support ${support}, tolerance ${100 * tolerance}%${divergence ? "" : ", no divergence solver"}`,
    count: fluid.length,
    spacing,
    support,
    tank,
    time: () => steps * dt,
    step(n) {
      for (let i = 0; i < n; i++) world.step(dt, -9.81);
      steps += n;
    },
    positions() {
      const points = world.positions();
      return tank.map((_, axis) => points.filter((_, i) => i % tank.length === axis));
    },
    free: () => world.free(),
  };
}
