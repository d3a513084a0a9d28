// Meniscus against LiquidFun on LiquidFun's dam break: cost of a step, then accuracy for the same time.
import { atLeast, atMost, race, trial } from "../race.mjs";
import { COLUMN, GRAVITY, liquidFun, TANK } from "../solvers/liquidfun.mjs";
import { meniscus } from "../solvers/meniscus.mjs";
import { damBreak } from "../workloads.mjs";

const RADIUS = { "2k": 0.025, "20k": 0.0084 };

/** Small supports, like LiquidFun's own. `textbook` needs real viscosity, as LiquidFun needs its damping. */
const SETTINGS = [
  { method: "textbook", support: 1 / 0.55, fluid: { viscosity: 0.01 } },
  { method: "modern", support: 2 },
];

export default async function (size) {
  const window = { from: 0.5, until: size === "2k" ? 4.5 : 2 };
  const peer = (effort) => liquidFun(RADIUS[size], effort);
  const base = { ...damBreak(TANK, COLUMN, 1.5 * RADIUS[size]), gravity: [0, -GRAVITY] };
  const ours = (settings, soundSpeed) =>
    meniscus(`Meniscus, ${settings.method}, support ${settings.support.toFixed(1)}, c = ${soundSpeed.toFixed(1)}`, {
      ...base,
      ...settings,
      fluid: { ...settings.fluid, soundSpeed },
    });

  // Wall time is nearly proportional to the speed of sound, so two corrections find the one that fits.
  const budget = 0.95 * (await trial(() => peer(1), window)).wall;
  const fitted = [];
  for (const settings of SETTINGS) {
    let soundSpeed = 12;
    for (let i = 0; i < 2 && soundSpeed; i++) {
      const row = await trial(() => ours(settings, soundSpeed), window);
      soundSpeed = row && Math.max(4, (soundSpeed * budget) / row.wall);
    }
    if (soundSpeed) fitted.push(await ours(settings, soundSpeed));
  }

  const rows = race([peer(1), peer(2), ...fitted], window);
  const [theirs, , ...candidates] = rows;
  const inTime = candidates.filter((row) => row.wall <= theirs.wall);
  const least = (list, key) => Math.min(...list.map((row) => row[key]));
  return {
    rows,
    marks: [
      atLeast(`Speed-up over LiquidFun per particle-step, ${size}`, theirs.ns / least(candidates, "ns"), 3),
      atMost(
        `Share of LiquidFun's compression in no more wall time, ${size}`,
        least(inTime, "compression") / theirs.compression,
        0.2,
      ),
    ],
  };
}
