// Meniscus against salva, each at its fastest settings that keep mean compression under 1%.
import { atLeast, race, trial } from "../race.mjs";
import { meniscus } from "../solvers/meniscus.mjs";
import { salva } from "../solvers/salva.mjs";
import { damBreak } from "../workloads.mjs";

const SCENES = {
  "2d": damBreak([2, 2], [0.8, 1], 0.02),
  "3d": damBreak([1.6, 1.2, 0.6], [0.8, 0.8, 0.6], 0.05),
};
const WINDOW = { from: 0.3, until: 1.3, rounds: 20 };
/** salva's walls leak at long steps. It is forgiven this share of its particles, and Meniscus none. */
const PEER_MAY_LOSE = 0.01;
const PEER_SETTINGS = [1.5, 1.75, 2].flatMap((support) =>
  [0.05, 0.01].flatMap((tolerance) => [true, false].map((divergence) => ({ support, tolerance, divergence }))),
);

/** Each ladder runs from cheap to careful. Climbs each to its first accurate rung, and keeps the fastest. */
async function fastest(ladders, mayLose, tried) {
  let best = { wall: Infinity };
  for (const ladder of ladders) {
    for (const create of ladder) {
      const row = await trial(create, WINDOW);
      if (row) tried.push(row);
      const accurate = row?.compression < 0.01 && !(row.ownCompression >= 0.01) && row.lost <= mayLose * row.count;
      if (accurate && row.wall < best.wall) best = { wall: row.wall, create };
      if (accurate || row?.wall > 1.5 * best.wall) break;
    }
  }
  if (!best.create) throw new Error("no setting kept compression under 1%");
  return best.create();
}

export default async function (name) {
  const scene = SCENES[name];
  const fall = Math.sqrt(9.81 * scene.bodies[0].box.max[1]);
  // Steps are in units of the time that it takes to cross one spacing at √(gD).
  const steps = [0.9, 0.7, 0.5, 0.35, 0.25].map((share) => (share * scene.spacing) / fall);
  const tried = [];
  const theirs = await fastest(
    PEER_SETTINGS.map((settings) => steps.map((dt) => () => salva(scene, { dt, ...settings }))),
    PEER_MAY_LOSE,
    tried,
  );
  const ours = await fastest(
    [2, 2.5].map((support) =>
      [3, 4, 5, 6.5, 8, 10].map((ratio) => () => {
        const soundSpeed = ratio * fall;
        return meniscus(`Meniscus, support ${support}, c = ${soundSpeed.toFixed(1)}`, {
          ...scene,
          support,
          fluid: { soundSpeed },
        });
      }),
    ),
    0,
    tried,
  );
  const rows = race([theirs, ours, await meniscus("Meniscus, defaults", scene)], WINDOW);
  return {
    rows,
    tried,
    marks: [atLeast(`Speed-up over salva per simulated second, ${name}`, rows[0].wall / rows[1].wall, 3)],
  };
}
