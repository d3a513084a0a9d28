// The package's main entry: the solver, for Node and browsers, with no canvas.
import type { Scene } from "../wasm/meniscus.js";
import { BUILDS } from "./builds.ts";
import { checkInteger, checkObject, shown } from "./check.ts";
import { toJson } from "./json.ts";
import { type ScenePatch, Simulation } from "./simulation.ts";
import { loadWasm } from "./wasm.ts";

export type { Sample, Scene, Stats } from "../wasm/meniscus.js";
export type { FieldName, ScenePatch, Simulation } from "./simulation.ts";

export interface Options {
  /** The most threads to use; by default, the device's cores. Only cross-origin isolated pages get more than one. */
  threads?: number;
}

/** Starts a preset, by name, or a scene of your own, with `overrides` merged over it. */
export async function createSimulation(
  scene: string | Scene,
  overrides: ScenePatch = {},
  options: Options = {},
): Promise<Simulation> {
  const { threads, ...others } = checkObject("options", options);
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) throw new TypeError(`Unknown option ${shown(unknown)}. The only option is threads`);
  if (threads !== undefined) checkInteger("threads", threads, 1, 1024);
  const sceneJson = toJson(
    typeof scene === "string" ? scene : checkObject("scene, unless it is a preset's name,", scene),
  );
  const overridesJson = toJson(checkObject("overrides", overrides));

  const wasm = await loadWasm(BUILDS, threads);
  const solver = new wasm.exports.Solver(sceneJson, overridesJson, Math.min(threads ?? Infinity, wasm.threads));
  return new Simulation(solver, wasm.memory);
}

/** The names of the built-in scenes. */
export async function presets(): Promise<string[]> {
  return (await loadWasm(BUILDS, 1)).exports.presets();
}
