/** A plot's axes and lines, in uPlot's terms. Colours are functions, so that they follow the theme. */

import UPlot from "uplot";
import { format } from "../element/format.ts";
import type { Axis, Line } from "./spec.ts";

type Colour = () => string;

/** Where the data sets an end of the axis, it gets this `margin`, as a share of the whole. */
export function scaleOptions({ range, fixed }: Axis, margin: number): UPlot.Scale {
  return {
    time: false,
    range(_, least: number | null, most: number | null) {
      if (range && (fixed || least === null || most === null)) return [...range];
      const [from = Number.POSITIVE_INFINITY, to = Number.NEGATIVE_INFINITY] = range ?? [];
      const [low, high] = [Math.min(from, least ?? 0), Math.max(to, most ?? 0)];
      // Differences at the limit of the solver's precision are noise, and too fine to label.
      const span = Math.max(high - low, 1e-4 * Math.abs(high)) || 1;
      const extra = span === high - low ? margin * span : span;
      return [low === from || low === 0 ? low : low - extra, high === to ? high : high + extra];
    },
  };
}

function label(value: number): string {
  const plain = value === 0 || (Math.abs(value) >= 1e-4 && Math.abs(value) < 1e7);
  return plain ? format(value + 0, 7) : Number(value.toPrecision(7)).toExponential().replaceAll("-", "−");
}

export function axisOptions(font: string, text: Colour, grid: Colour): UPlot.Axis[] {
  const both: UPlot.Axis = { font, stroke: text, values: (_, ticks) => ticks.map(label), ticks: { show: false } };
  const widest = (labels: string[] | null) => Math.max(2, ...(labels ?? []).map(({ length }) => length));
  return [
    { ...both, size: 22, gap: 2, space: 64, grid: { show: false }, ticks: { stroke: text, width: 1, size: 4 } },
    { ...both, size: (_, labels) => 8 + 6.6 * widest(labels), gap: 6, space: 30, grid: { stroke: grid, width: 1 } },
  ];
}

function markers(radius: number, filled: boolean): UPlot.Series.PathBuilder {
  return (chart, index) => {
    const [xs = [], ys = []] = chart.data[index] as unknown as number[][];
    const [path, r] = [new Path2D(), radius * UPlot.pxRatio];
    for (const [i, value] of xs.entries()) {
      const [x, y] = [chart.valToPos(value, "x", true), chart.valToPos(ys[i] as number, "y", true)];
      path.moveTo(x + r, y);
      path.arc(x, y, r, 0, 2 * Math.PI);
    }
    return filled ? { fill: path, stroke: null, flags: 1 } : { stroke: path, fill: null, flags: 0 };
  };
}

export function seriesOptions(style: Line["style"], colour: Colour): UPlot.Series {
  const line = { stroke: colour, cap: "round", paths: UPlot.paths.linear?.() } as const;
  const styles = {
    solid: { ...line, width: 2 },
    hairline: { ...line, width: 0.8 },
    dashed: { ...line, width: 1.25, dash: [4 * UPlot.pxRatio, 4 * UPlot.pxRatio] },
    dots: { fill: colour, alpha: 0.75, paths: markers(1.8, true) },
    spots: { fill: colour, paths: markers(3, true) },
    rings: { stroke: colour, width: 1.5, paths: markers(4, false) },
  };
  const facets = ["x", "y"].map((scale) => ({ scale, auto: true }));
  return { facets, ...styles[style ?? "solid"] } as UPlot.Series;
}
