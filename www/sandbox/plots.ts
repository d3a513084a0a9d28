import { instruments, plotOverTime } from "../plots/instruments.ts";
import type { Bench } from "./bench.ts";
import { make } from "./make.ts";
import { chips, type Row } from "./rows.ts";

/** By the names that links use. */
const PLOTS = {
  energy: { label: "Energy", spec: instruments.energy },
  compression: { label: "Compression", spec: instruments.densityError },
  speed: { label: "Speed", spec: instruments.speed },
  momentum: { label: "Momentum", spec: instruments.momentum },
  spin: { label: "Spin", spec: instruments.angularMomentum },
  step: { label: "Time step", spec: instruments.step },
  neighbours: { label: "Neighbours", spec: instruments.neighbours },
};

export function plotRows(bench: Bench, signal: AbortSignal): Row[] {
  const choices = chips(bench, "Plots", "plots", PLOTS);
  choices.element.classList.add("plots-choice");
  const plots = Object.entries(PLOTS).map(([name, { spec }]) => {
    const element = make("div", { className: "plot-host", hidden: true });
    let live: AbortController | undefined;
    signal.addEventListener("abort", () => live?.abort());
    const follow = () => {
      const wanted = bench.show.plots?.includes(name) ?? false;
      if (wanted !== element.hidden) return;
      element.hidden = !wanted;
      live?.abort();
      live = new AbortController();
      if (wanted) plotOverTime(element, bench.fluid, { ...spec, seconds: 2 * (bench.show.speed ?? 1) }, live.signal);
    };
    return { element, follow };
  });
  return [choices, ...plots];
}
