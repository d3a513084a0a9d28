// The threaded build on two threads against the one-thread build.
import { atLeast, race } from "../race.mjs";
import { meniscus } from "../solvers/meniscus.mjs";
import { DEVELOPED, SIZES, tutorialDamBreak, tutorialWindow } from "../workloads.mjs";

/** Two runs of the same code differ by about this much, so "never slower" allows it. */
const NOISE = 0.05;

export default async function (size) {
  const h = SIZES[size];
  const both = async (scene) => [await meniscus("1 thread", scene, 1), await meniscus("2 threads", scene, 2)];
  // A small scene is over before the browser has optimised the wasm.
  race(await both(tutorialDamBreak(SIZES["5k"])), { from: 0, until: DEVELOPED });
  const rows = race(await both(tutorialDamBreak(h)), tutorialWindow(h));
  const mark = h <= SIZES["20k"] ? 1.7 : 1 - NOISE;
  return { rows, marks: [atLeast(`Two threads against one, ${size}`, rows[0].ns / rows[1].ns, mark)] };
}
