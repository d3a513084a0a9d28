import type { FigureStats } from "../engine/protocol.ts";
import type { Bound } from "../wasm/meniscus.js";
import { format, whole } from "./format.ts";

/** What is making the steps short, when the device cannot take enough of them. */
const CAUSES: Record<Bound, string> = {
  acoustic: "many or stiff particles",
  force: "violent forces",
  viscous: "high viscosity",
  capillary: "strong tension",
};

/** The work being done, and the clock. `spoiler` says that a run which was meant to repeat no longer will. */
export function readoutLines(stats: FigureStats, paused: boolean, spoiler?: string): [string, string] {
  const { count, panes, stepMs, engine, threads, time, pace, behind, bound } = stats;
  const work = [
    `${panes.length > 1 ? `${panes.length} × ` : ""}${whole(count)} particles`,
    ...(spoiler ? [spoiler] : []),
    engine === "gpu" ? "GPU" : `${threads} CPU ${threads === 1 ? "thread" : "threads"}`,
  ].join(" · ");
  if (paused) return [work, `${time.toFixed(4)} s, paused`];
  if (pace === 0) return [work, `${time.toFixed(1)} s`];
  const rate = format(pace, pace < 1 ? 1 : 2);
  if (behind) return [work, `Slowed to ${rate}× by ${CAUSES[bound]}`];
  return [work, `${stepMs.toFixed(2)} ms a step · ${rate}× speed`];
}
