// The cost of a particle-step from 20,000 to a million particles.
import { atMost, race } from "../race.mjs";
import { meniscus } from "../solvers/meniscus.mjs";
import { SIZES, tutorialDamBreak } from "../workloads.mjs";

/** Mirror images of the 20k dam break side by side, so that the flow is equally developed at every size. */
function tiled(tiles) {
  const scene = tutorialDamBreak(SIZES["20k"]);
  const [width, height] = scene.tank;
  const [reach, top] = scene.bodies[0].box.max;
  const bodies = Array.from({ length: Math.floor(tiles / 2) + 1 }, (_, i) => ({
    box: { min: [Math.max(2 * i * width - reach, 0), 0], max: [Math.min(2 * i * width + reach, tiles * width), top] },
  }));
  return meniscus(`${tiles} × the dam break`, { ...scene, tank: [tiles * width, height], bodies });
}

export default async function () {
  const rows = race([await tiled(1), await tiled(5), await tiled(49)], { from: 0.25, until: 0.28, rounds: 9 });
  // The largest run empties the caches before each of the smallest one's turns, which must not flatter it.
  const growth = rows[2].ns / Math.min(rows[0].ns, rows[1].ns);
  return { rows, marks: [atMost("Growth in cost per particle-step from 20k to 1M", growth, 1.3)] };
}
