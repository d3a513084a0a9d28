/** From a link or a file to what an element should load, and from an element back to a link. */

import type { ScenePatch } from "../api/index.ts";
import { toJson } from "../api/json.ts";
import type { LoadOptions, SphFluid } from "../element/index.ts";
import type { EngineFace } from "../engine/connect.ts";
import { viewOf } from "../views/index.ts";
import type { View } from "../views/view.ts";
import type { Scene } from "../wasm/meniscus.js";
import { decodeLink, type Link, type Show } from "./link.ts";
import { flowOf, viewFor } from "./show.ts";

export interface Opening {
  scene: string | Scene;
  options: LoadOptions;
  show: Show;
}

/** One byte more than the solver takes, so that it can refuse a huge file without all of it being read. */
const MOST_FILE_BYTES = 2 ** 20 + 1;

/** A link with its scene checked, and every default filled in. */
export async function readLink(code: string, engine: EngineFace): Promise<Link> {
  const link = decodeLink(code);
  return { ...link, scene: await engine.read(new TextEncoder().encode(toJson(link.scene))) };
}

export async function readFile(file: File, engine: EngineFace): Promise<Scene> {
  return engine.read(new Uint8Array(await file.slice(0, MOST_FILE_BYTES).arrayBuffer()));
}

export function problemWith({ name, message }: Error): string {
  const cause = name === "LinkError" ? message : `The link’s scene cannot run (${message}).`;
  return `${cause} This is the default scene instead.`;
}

export const problemWithFile = (file: File, { message }: Error) =>
  `“${file.name}” could not be opened, so nothing has changed. ${message}`;

/** The scene as changes to any other. Switches that follow from its method are left to follow, should that change. */
async function asChanges(scene: Scene, engine: EngineFace): Promise<ScenePatch> {
  const implied = Object((await engine.resolve(scene, { solver: null })).solver);
  const switches = Object.entries(scene.solver ?? {}).map(([key, to]) => [key, to === implied[key] ? null : to]);
  return { ...scene, solver: Object.fromEntries(switches) };
}

export async function openingFor({ scene, view: name, show = {} }: Link, engine: EngineFace): Promise<Opening> {
  const exactly = { count: "scene", repeatable: true } as const;
  if (name === undefined || !(await engine.presets()).includes(name)) {
    return { scene, options: { ...exactly, view: viewFor(scene, await flowOf(scene, engine), show) }, show };
  }
  const own = viewOf(name);
  const water = show.as === undefined ? own.look.water : show.as === "water";
  const still = show.paused ? 0 : own.still;
  const view: View = { ...own, engine: "cpu", still, speed: show.speed ?? own.speed, look: { ...own.look, water } };
  return { scene: name, options: { ...exactly, view, changes: await asChanges(scene, engine) }, show };
}

/** The state of a figure's controls. */
export function linkOf(fluid: SphFluid): Link {
  const { settings: scene, preset, view, water, paused, slow } = fluid;
  if (!scene) throw new Error("No scene is running.");
  const playback = { as: water ? "water" : "particles", paused: paused || undefined, slow: slow || undefined };
  return { scene, view: view?.show ? undefined : preset, show: { ...view?.show, ...playback } };
}
