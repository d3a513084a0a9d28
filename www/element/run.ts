/** What an element is running: enough to start it again, on this engine or on a new one. */

import type { ScenePatch } from "../api/index.ts";
import { merge } from "../engine/merge.ts";
import type { Count, EngineChoice, Setup } from "../engine/protocol.ts";
import type { View } from "../views/view.ts";
import type { Look, Scene } from "../wasm/meniscus.js";

export interface Run {
  readonly scene: string | Scene;
  readonly view: View;
  /** The view's own reshaping of the scene, for the figure as it was at the start. */
  readonly fit: ScenePatch;
  /** Everything that the reader has changed since. */
  readonly changes: ScenePatch;
  /** The particles asked for in each pane. Absent until the device has been measured. */
  readonly count: Count | undefined;
  /** Whether the count was asked for, and not measured. */
  readonly fixed: boolean;
  /** Whether the reader is counting on it to repeat, so that a passing mouse must not stir it. */
  readonly repeatable: boolean;
}

/** `cues` is a list of names with spaces between. */
export function lookOf(view: View, cues: string | null, over: Partial<Look>): Look {
  const names = cues?.split(/\s+/).filter((name) => Object.hasOwn(view.cues ?? {}, name)) ?? [];
  return Object.assign({}, view.look, ...names.map((name) => view.cues?.[name]), over);
}

export function setupOf({ scene, view, fit, changes, count }: Run, look: Look, engine: EngineChoice): Setup {
  const { marks = [], panes = [], speed, plotted = false, trial } = view;
  return {
    scene,
    overrides: merge(fit, changes),
    count: count ?? view.count,
    look,
    marks,
    speed,
    panes,
    plotted,
    trial,
    engine,
  };
}

/** A replay measures the device again, unless the reader has made this run their own. */
export function replayOf(run: Run): Run {
  return run.fixed || Object.keys(run.changes).length > 0 ? run : { ...run, count: undefined };
}
