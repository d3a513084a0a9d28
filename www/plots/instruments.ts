/** Plots of the solver's instruments against time. */

import type { SphFluid } from "../element/index.ts";
import type { Stats } from "../wasm/meniscus.js";
import { Plot } from "./plot.ts";
import type { Axis, Line, Point } from "./spec.ts";

export interface Trace extends Line {
  /** Which of several panes to read. The default is the first. */
  pane?: number;
  /** `start` is the same pane's first reading. */
  read(stats: Stats, start: Stats): number;
}

export interface TimePlot {
  y: Axis;
  lines: readonly Trace[];
  /** The time axis covers at least this many simulated seconds. */
  seconds?: number;
  /** Writes each line's latest value for the key. */
  note?(value: number): string;
}

/** In 2D the fluid stands for a slab one metre thick. */
export const instruments = {
  densityError: {
    y: { name: "Density error", unit: "%", range: [0, 0.1] },
    lines: [
      { name: "Worst", tone: "blue", read: (stats) => 100 * stats.densityError.worst },
      { name: "Mean", read: (stats) => 100 * stats.densityError.mean },
    ],
  },
  energy: {
    y: { name: "Energy", unit: "J" },
    lines: [
      { name: "Kinetic", tone: "blue", read: (stats) => stats.energy.kinetic },
      { name: "Potential", tone: "green", read: (stats) => stats.energy.potential },
      { name: "Elastic", tone: "purple", read: (stats) => stats.energy.elastic },
      { name: "Total", read: (stats) => stats.energy.total },
    ],
  },
  speed: {
    y: { name: "Speed", unit: "m/s" },
    lines: [
      { name: "Greatest", tone: "blue", read: (stats) => stats.maxSpeed },
      { name: "RMS", read: (stats) => stats.rmsSpeed },
    ],
  },
  momentum: {
    y: { name: "Momentum", unit: "kg m/s" },
    lines: [
      { name: "x", read: (stats) => stats.momentum[0] },
      { name: "y", tone: "blue", read: (stats) => stats.momentum[1] },
      { name: "z", tone: "green", read: (stats) => stats.momentum[2] },
    ],
  },
  angularMomentum: {
    y: { name: "Angular momentum about z", unit: "kg m²/s", range: [0, 0] },
    lines: [{ name: "", read: (stats) => stats.angularMomentum[2] }],
  },
  step: {
    y: { name: "Time step", unit: "ms", range: [0, 0] },
    lines: [{ name: "", read: (stats) => 1000 * stats.step }],
  },
  neighbours: {
    y: { name: "Mean neighbours", unit: "", range: [0, 0] },
    lines: [{ name: "", read: (stats) => stats.neighbours }],
  },
} satisfies Record<string, TimePlot>;

/** Fills `host` with a plot of the figure's history, which is live until `signal` aborts. */
export function plotOverTime(host: HTMLElement, fluid: SphFluid, spec: TimePlot, signal: AbortSignal): Plot {
  const { y, lines, seconds = 1, note } = spec;
  const plot = new Plot(host, { x: { name: "Time", unit: "s", range: [0, seconds] }, y, lines });
  const show = () => {
    const data = lines.map(({ pane = 0, read }) => {
      const readings = fluid.history.flatMap((panes) => panes[pane] ?? []);
      return readings.map((stats): Point => [stats.time, read(stats, readings[0] as Stats)]);
    });
    plot.show(data, note && data.map((points) => note(points.at(-1)?.[1] ?? 0)));
  };
  fluid.addEventListener("stats", show, { signal });
  show();
  return plot;
}
