// Meniscus against salva, each at its fastest settings that keep mean compression under 1%:
// by the common ruler, and by its own measure, which for salva is its tolerance.
import { atLeast, race, reported, trial } from "../race.mjs";
import { meniscus } from "../solvers/meniscus.mjs";
import { salva } from "../solvers/salva.mjs";
import { damBreak } from "../workloads.mjs";

const SCENES = {
  "2d": damBreak([2, 2], [0.8, 1], 0.02),
  "3d": damBreak([1.6, 1.2, 0.6], [0.8, 0.8, 0.6], 0.05),
};
const WINDOW = { from: 0.3, until: 1.3, rounds: 20 };
const COMPRESSION = 0.01;
const FINALISTS = 3;

/** salva's walls leak at long steps. It is forgiven this share of its particles, and Meniscus none. */
const PEER_MAY_LOSE = 0.01;

/** Each ladder runs from cheap to careful. Climbs each to its first accurate rung, and starts the fastest few. */
async function finalists(ladders, mayLose, tried) {
  const passed = [];
  for (const ladder of ladders) {
    for (const create of ladder) {
      const row = await trial(create, WINDOW);
      if (!row) continue;
      tried.push(row);
      if (Math.max(row.compression, row.ownCompression || 0) < COMPRESSION && row.lost <= mayLose * row.count) {
        passed.push({ wall: row.wall, create });
        break;
      }
    }
  }
  if (passed.length === 0) throw new Error("no setting kept compression under 1%");
  const fastest = passed.sort((a, b) => a.wall - b.wall).slice(0, FINALISTS);
  return Promise.all(fastest.map(({ create }) => create()));
}

export default async function (name) {
  const scene = SCENES[name];
  const fall = Math.sqrt(9.81 * scene.bodies[0].box.max[1]);
  // Steps are in units of the time that it takes to cross one spacing at √(gD), and sound in units of that speed.
  const steps = [0.9, 0.7, 0.5, 0.35, 0.25].map((share) => (share * scene.spacing) / fall);
  const soundSpeeds = [3.5, 4, 4.5, 5, 5.5, 6.5, 8, 10].map((ratio) => Number((ratio * fall).toFixed(1)));
  const theirLadders = [1.5, 1.75, 2].flatMap((support) =>
    [true, false].map((divergence) =>
      steps.map((dt) => () => salva(scene, { dt, support, tolerance: COMPRESSION, divergence })),
    ),
  );
  const ourLadders = [1.75, 2, 2.25, 2.5].map((support) =>
    soundSpeeds.map(
      (soundSpeed) => () =>
        meniscus(`Meniscus, support ${support}, c = ${soundSpeed}`, { ...scene, support, fluid: { soundSpeed } }),
    ),
  );

  const tried = [];
  const theirs = await finalists(theirLadders, PEER_MAY_LOSE, tried);
  const ours = await finalists(ourLadders, 0, tried);
  const rows = race([...theirs, ...ours, await meniscus("Meniscus, defaults", scene)], WINDOW);
  const best = (some) => Math.min(...some.map((row) => row.wall));
  const theirBest = best(rows.slice(0, theirs.length));
  return {
    rows,
    tried,
    marks: [
      atLeast(`Speed-up over salva per simulated second, ${name}`, theirBest / best(rows.slice(theirs.length)), 3),
      reported(`The same, ${name}, with Meniscus at its defaults`, theirBest / rows.at(-1).wall),
    ],
  };
}
