// The threaded build on two threads against the one-thread build.
import { atLeast, race } from "../race.mjs";
import { meniscus } from "../solvers/meniscus.mjs";
import { SIZES, tutorialDamBreak, tutorialWindow } from "../workloads.mjs";

/** Two runs of the same code differ by about this much, so "never slower" allows it. */
const NOISE = 0.05;
const WARM_MS = 3000;

export default async function (size) {
  const h = SIZES[size];
  const scene = tutorialDamBreak(h);
  // A small scene is over before the browser has optimised the wasm, so it runs until that is long past.
  const start = performance.now();
  let rows;
  do rows = race([await meniscus("1 thread", scene, 1), await meniscus("2 threads", scene, 2)], tutorialWindow(h));
  while (performance.now() - start < WARM_MS);
  const mark = h <= SIZES["20k"] ? 1.7 : 1 - NOISE;
  return { rows, marks: [atLeast(`Two threads against one, ${size}`, rows[0].ns / rows[1].ns, mark)] };
}
