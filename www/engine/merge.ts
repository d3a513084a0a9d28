import type { ScenePatch } from "../api/index.ts";

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);

function mergeValues(below: unknown, above: unknown): unknown {
  if (!isObject(below) || !isObject(above)) return above === undefined ? below : above;
  const merged = Object.entries(above).map(([key, value]) => [key, mergeValues(below[key], value)]);
  return { ...below, ...Object.fromEntries(merged) };
}

/** One patch that does what these do in turn. */
export function merge(...patches: (ScenePatch | undefined)[]): ScenePatch {
  return patches.reduce<unknown>(mergeValues, {}) as ScenePatch;
}
