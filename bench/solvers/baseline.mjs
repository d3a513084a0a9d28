// plain-sph.mjs, resumed from the developed state that prepare.mjs computed with the same code.
import { damBreak } from "../plain-sph.mjs";
import { DEVELOPED, SIZES } from "../workloads.mjs";

export async function baseline(size) {
  const h = SIZES[size];
  const { count, dt, x, y, u, v, density, step } = damBreak(h);
  const state = new Float32Array(await (await fetch(`/cache/baseline-${size}.f32`)).arrayBuffer());
  for (const [i, array] of [x, y, u, v].entries()) array.set(state.subarray(i * count, (i + 1) * count));
  let steps = Math.ceil(DEVELOPED / dt);
  return {
    name: "plain JavaScript",
    count,
    spacing: 0.55 * h,
    support: 1 / 0.55,
    tank: [16 / 9, 1],
    time: () => steps * dt,
    step(n) {
      for (let i = 0; i < n; i++) step();
      steps += n;
    },
    positions: () => [x, y],
    ownCompression: () => density.reduce((sum, rho) => sum + Math.max(rho / 1000 - 1, 0), 0) / count,
    free() {},
  };
}
