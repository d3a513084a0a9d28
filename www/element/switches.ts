/** The classic mistakes, each as a switch. No DOM is needed here. */

import type { ScenePatch } from "../api/index.ts";
import { merge } from "../engine/merge.ts";
import type { FigureStats } from "../engine/protocol.ts";
import type { Scene } from "../wasm/meniscus.js";

const STIRRING_MACH = 0.15;

export interface Switch {
  label: string;
  /** What turning it on changes. Turning it off brings back the scene's own values. */
  patch: ScenePatch;
  /** Whether it is on, where that is more than the scene having the patch's values. */
  isOn?(scene: Scene): boolean;
  /** Whether the scene starts again, because its effect shows best from the start. */
  restarts?: boolean;
  /** Ends the sentence "The fluid blew up, because…". A switch without one is no mistake. */
  because?: string;
}

export const switches = {
  "long-step": {
    label: "Too large a step",
    patch: { solver: { stepScale: 3 } },
    isOn: (scene) => (scene.solver?.stepScale ?? 1) > 1,
    because: "the step was too long: each push overshot, and the push back overshot by more",
  },
  "one-sided": {
    label: "Use only the neighbour’s pressure",
    patch: { solver: { pressure: "one-sided" } },
    restarts: true,
    because: "the pushes within a pair were not equal and opposite, so they made energy out of nothing",
  },
  "no-clamp": {
    label: "Allow negative pressure",
    patch: { solver: { clamp: false } },
    because: "negative pressure yanked particles together, and they burst apart again harder each time",
  },
  "poly6-gradient": {
    label: "Use the poly6 gradient",
    patch: { solver: { gradientKernel: "poly6" } },
    because: "the poly6 kernel stops pushing when particles come close, so they piled up",
  },
  "no-viscosity": {
    label: "No viscosity at all",
    patch: { fluid: { viscosity: 0 }, solver: { alpha: 0 } },
    because: "with no viscosity, nothing soaked up the energy that these equations leak in",
  },
  modern: {
    label: "Use the modern method",
    patch: { method: "modern", support: null, solver: { alpha: null } },
    isOn: (scene) => scene.method === "modern",
    restarts: true,
  },
  textbook: {
    label: "Use the textbook method",
    // Without these two it boils, and there would be nothing to compare.
    patch: { method: "textbook", support: 2.1, solver: { alpha: 0.08 } },
    restarts: true,
  },
} satisfies Record<string, Switch>;

export type SwitchName = keyof typeof switches;

const isBranch = (node: unknown): node is object => typeof node === "object" && node !== null && !Array.isArray(node);

/** The values that `source` has at the keys of `shape`. */
function pick(source: unknown, shape: unknown): unknown {
  if (!isBranch(shape)) return source ?? null;
  return Object.fromEntries(Object.entries(shape).map(([key, inner]) => [key, pick(Object(source)[key], inner)]));
}

export const has = (scene: Scene, patch: ScenePatch) => JSON.stringify(pick(scene, patch)) === JSON.stringify(patch);

export const isOn = (toggle: Switch, scene: Scene) => toggle.isOn?.(scene) ?? has(scene, toggle.patch);

export const undo = (toggle: Switch, original: Partial<Scene>) => pick(original, toggle.patch) as ScenePatch;

/**
 * Whether the fluid as a whole is faster than falling and stirring could have made it. The solver
 * stops only far later, when it is sure, and by then the reader has watched a gas for many seconds.
 */
export function hasRunAway({ rmsSpeed, soundSpeed, atStart }: FigureStats, { gravity = [], tank }: Scene): boolean {
  const fall = tank.reduce((sum, length, axis) => sum + 2 * length * Math.abs(gravity[axis] ?? 0), 0);
  return rmsSpeed > Math.sqrt(fall + atStart.rmsSpeed ** 2) + STIRRING_MACH * soundSpeed;
}

/** Why a run blew up, and the change that mends it, if a switch is to blame. */
export function diagnose(settings: Scene, original: Scene): { because: string; mend: ScenePatch } | undefined {
  const guilty = Object.values<Switch>(switches).filter((toggle) => toggle.because && isOn(toggle, settings));
  // Where the scene itself came with the mistake, nulls bring back the method's own choice.
  const cures = guilty.map((toggle) => undo(toggle, isOn(toggle, original) ? {} : original));
  const because = guilty[0]?.because;
  return because ? { because, mend: merge(...cures) } : undefined;
}

export function switchHtml(name: SwitchName): string {
  const { label, because }: Switch = switches[name];
  const kicker = because ? '<span class="switch-kicker">Break it</span> ' : "";
  return `<label class="control switch" data-switch="${name}"><span>${kicker}${label}</span><input type="checkbox" role="switch" autocomplete="off"></label>`;
}
