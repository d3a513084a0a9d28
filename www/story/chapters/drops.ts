import { Plot } from "../../plots/plot.ts";
import type { Point } from "../../plots/spec.ts";
import { viewOf } from "../../views/index.ts";
import type { Stats } from "../../wasm/meniscus.js";
import { showConserved } from "../bars.ts";
import type { ChapterModule } from "../chapter.ts";
import { byScene, slot } from "../slots.ts";

const spin = (stats: Stats) => stats.angularMomentum[2];

/** The share of its spin, in percent, that a drop keeps if it loses `rate` times ν of it a second. */
function braked(readings: Stats[], rate: number): Point[] {
  let [time, kept] = [0, 100];
  // Step by step, because the reader may change the viscosity on the way.
  return readings.map((stats) => {
    kept *= Math.exp(-rate * stats.effectiveViscosity * (stats.time - time));
    time = stats.time;
    return [time, kept];
  });
}

/** Both panes' angular momentum, over the loss of `factor` ν/R² that Müller's formula implies. */
const spinDown =
  (scene: string, name: string, factor: number): ChapterModule =>
  (section, fluid, signal) => {
    const plot = new Plot(slot(section, name), {
      x: { name: "Time", unit: "s", range: [0, viewOf(scene).replay ?? 1] },
      y: { name: "Angular momentum kept", unit: "%", range: [0, 100] },
      lines: [
        { name: `${factor}ν/R²`, tone: "quiet", style: "dashed" },
        { name: "Müller", tone: "accent" },
        { name: "Monaghan", tone: "blue" },
      ],
    });
    const show = () => {
      const panes = [0, 1].map((pane) => fluid.history.flatMap((reading) => reading[pane] ?? []));
      const kept = panes.map((readings) =>
        readings.map((stats): Point => [stats.time, (100 * spin(stats)) / spin(readings[0] as Stats)]),
      );
      const radius = fluid.settings?.bodies[0]?.ball?.radius ?? Number.NaN;
      const notes = kept.map((points) => `${(points.at(-1)?.[1] ?? 100).toFixed(0)}%`);
      plot.show([braked(panes[0] ?? [], factor / radius ** 2), ...kept], ["", ...notes]);
    };
    fluid.addEventListener("stats", show, { signal });
    show();
  };

export default byScene({
  drops: spinDown("drops", "spin-plot", 4),
  "drops-spin-3d": spinDown("drops-spin-3d", "ball-plot", 5),
  "drops-collide": (section, fluid, signal) =>
    showConserved(slot(section, "collision"), fluid, signal, {
      name: "Angular momentum",
      unit: "kg m²/s",
      read: (stats) => Math.abs(spin(stats)),
    }),
});
