// Meniscus against LiquidFun on LiquidFun's dam break: cost of a step, then accuracy for the same time.
import { atLeast, atMost, race, reported, trial } from "../race.mjs";
import { COLUMN, GRAVITY, liquidFun, TANK } from "../solvers/liquidfun.mjs";
import { meniscus } from "../solvers/meniscus.mjs";
import { damBreak } from "../workloads.mjs";

const RADIUS = { "2k": 0.025, "20k": 0.0084 };

/** Small supports, like LiquidFun's own. `textbook` needs real viscosity, as LiquidFun needs its damping. */
const SETTINGS = [
  { method: "textbook", support: 1 / 0.55, fluid: { viscosity: 0.01 } },
  { method: "textbook", support: 1.5, fluid: { viscosity: 0.02 } },
  { method: "modern", support: 2 },
];
const SOUND_SPEEDS = [7, 10, 14, 20];

export default async function (size) {
  const window = { from: 0.5, until: size === "2k" ? 4.5 : 2 };
  const peer = (effort) => liquidFun(RADIUS[size], effort);
  const base = { ...damBreak(TANK, COLUMN, 1.5 * RADIUS[size]), gravity: [0, -GRAVITY] };
  const ours = (settings, soundSpeed) =>
    meniscus(`Meniscus, ${settings.method}, support ${settings.support.toFixed(1)}, c = ${soundSpeed}`, {
      ...base,
      ...settings,
      fluid: { ...settings.fluid, soundSpeed },
    });

  // Every speed of sound that is stable runs in the one race, so all the wall times can be compared.
  const entrants = [];
  for (const settings of SETTINGS) {
    for (const soundSpeed of SOUND_SPEEDS) {
      const row = await trial(() => ours(settings, soundSpeed), { ...window, rounds: 1 });
      if (row?.lost === 0) entrants.push(await ours(settings, soundSpeed));
    }
  }

  const rows = race([peer(1), peer(2), ...entrants], window);
  const [recommended, doubled, ...candidates] = rows;
  const least = (list, key) => Math.min(...list.map((row) => row[key]));
  const speedUp = (theirs) => theirs.ns / least(candidates, "ns");
  const share = (theirs) =>
    least(
      candidates.filter((row) => row.wall <= theirs.wall),
      "compression",
    ) / theirs.compression;
  return {
    rows,
    marks: [
      atLeast(`Speed-up over LiquidFun per particle-step, ${size}`, speedUp(recommended), 3),
      reported(`The same, ${size}, with its iterations doubled`, speedUp(doubled)),
      atMost(`Share of LiquidFun's compression in no more wall time, ${size}`, share(recommended), 0.2),
      atMost(`The same, ${size}, with its iterations doubled`, share(doubled), 0.2),
    ],
  };
}
