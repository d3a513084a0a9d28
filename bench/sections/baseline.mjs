// Meniscus against SPH as a tutorial writes it, on the same workload and one thread.
import { atLeast, race } from "../race.mjs";
import { baseline } from "../solvers/baseline.mjs";
import { meniscus } from "../solvers/meniscus.mjs";
import { SIZES, tutorialDamBreak, tutorialWindow } from "../workloads.mjs";

export default async function (size) {
  const h = SIZES[size];
  const rows = race([await baseline(size), await meniscus("Meniscus", tutorialDamBreak(h))], tutorialWindow(h));
  return {
    rows,
    marks: [atLeast(`Speed-up over plain JavaScript per particle-step, ${size}`, rows[0].ns / rows[1].ns, 10)],
  };
}
