/** Shows how the running scene compares with its answer. The view must name a `trial`. */

import { format } from "../element/format.ts";
import type { SphFluid } from "../element/index.ts";
import { Plot } from "../plots/plot.ts";
import type { Axis, Line, PlotSpec, Point } from "../plots/spec.ts";
import type { Comparison, Verdict } from "../wasm/meniscus.js";
import { watch } from "./slots.ts";

/** An answer with no more points than this is a set of measurements, unless it is one straight line. */
const MOST_MEASUREMENTS = 20;

const capital = (text: string) => text.replace(/^[a-z]/, (letter) => letter.toUpperCase());
const percent = (share: number | undefined) => (share == null ? "…" : `${format(Math.max(100 * share, 0), 2)}%`);

/** Labels look like "depth (m)". */
function axisOf(label: string): Axis {
  const [, name = label, unit = ""] = /^(.+) \(([^()]+)\)$/.exec(label) ?? [];
  return { name: capital(name), unit };
}

function specOf(
  { xLabel, yLabel, source, answer, measured }: Comparison,
  count: number,
  cloud: Line["style"],
): PlotSpec {
  const isCloud = measured.length === count;
  const isMeasured = answer.length > 2 && answer.length <= MOST_MEASUREMENTS;
  const heights = answer.map(([, y]) => y);
  const [low, high] = [Math.min(0, ...heights), Math.max(...heights)];
  return {
    x: axisOf(xLabel),
    // A cloud of particles changes all the time, and its axis must not.
    y: { ...axisOf(yLabel), range: isCloud ? undefined : [1.1 * low, 1.1 * high] },
    lines: [
      { name: isCloud ? "Particles" : "Simulated", style: isCloud ? cloud : "solid" },
      { name: capital(source), tone: "ink", style: isMeasured ? "rings" : isCloud ? "hairline" : "dashed" },
    ],
  };
}

function scoresHtml({ scores, progress }: Verdict): string {
  const rows = scores.map(({ label, error, mark }) => {
    const result = progress < 1 || error == null || mark == null ? "" : error <= mark ? "met" : "missed";
    const allowed = mark == null ? "" : percent(mark);
    return `<tr><th scope="row">${capital(label)}</th><td class="${result}">${percent(error)}</td><td>${allowed}</td></tr>`;
  });
  const heads = ["Error in", progress < 1 ? "So far" : "Result", "Allowed"].map(
    (head) => `<th scope="col">${head}</th>`,
  );
  return `<table class="scores"><thead><tr>${heads.join("")}</tr></thead><tbody>${rows.join("")}</tbody></table>`;
}

export interface VerdictSlots {
  plot: HTMLElement;
  table?: HTMLElement;
  /** Without a table, this error is shown in the plot's key. The default is the first. */
  score?: number;
  /** Fixes the plot's y axis. */
  range?: readonly [number, number];
  /** How to draw one point for each particle. */
  cloud?: Line["style"];
}

export function showVerdict(slots: VerdictSlots, fluid: SphFluid, signal: AbortSignal): void {
  let plot: Plot | undefined;
  let shown = "";
  const show = (verdict: Verdict | null) => {
    if (!verdict) return;
    const { comparison, scores } = verdict;
    const subject = `${comparison.yLabel} ${comparison.source} ${fluid.stats?.count}`;
    if (!plot || subject !== shown) {
      const spec = specOf(comparison, fluid.stats?.count ?? 0, slots.cloud ?? "dots");
      if (slots.range) spec.y = { ...spec.y, range: slots.range, fixed: true };
      [plot, shown] = [new Plot(slots.plot, spec), subject];
    }
    const error = scores[slots.score ?? 0]?.error;
    const note = slots.table || error == null ? "" : `error ${percent(error)}`;
    plot.show([comparison.measured as Point[], comparison.answer as Point[]], [note]);
    if (slots.table) slots.table.innerHTML = scoresHtml(verdict);
  };
  // The answer is worked out at the start, so a change to the scene must start it again.
  let changes = JSON.stringify(fluid.changes);
  const onStart = () => {
    changes = JSON.stringify(fluid.changes);
    if (plot?.spec.lines[0]?.style === "dots") plot.glide();
  };
  const onSettings = () => changes === JSON.stringify(fluid.changes) || fluid.reset().catch(() => {});
  fluid.addEventListener("start", onStart, { signal });
  fluid.addEventListener("settings", onSettings, { signal });
  watch(fluid, signal, () => fluid.call("verdict", []), show);
}
