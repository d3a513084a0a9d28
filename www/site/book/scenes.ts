/** The scenes in book/scenes, as links and as figures. The solver checks each one, and fills in its defaults. */

import { readFileSync } from "node:fs";
import { BUILDS } from "../../api/builds.ts";
import type { ScenePatch } from "../../api/index.ts";
import { loadWasm } from "../../api/wasm.ts";
import { linkTo, type Show } from "../../share/link.ts";
import { viewFor } from "../../share/show.ts";
import type { View } from "../../views/view.ts";
import type { Scene } from "../../wasm/meniscus.js";

const SCENES = new URL("../../../book/scenes/", import.meta.url);

interface SceneFile {
  scene: Scene;
  show?: Show;
  /** Changes to the scene, each of which a link can name. */
  variants?: Record<string, ScenePatch>;
  /** Laid over the view that `show` gives, when the scene is a figure. */
  view?: Partial<View>;
}

export interface Scenes {
  /** The story's address for `NAME` or `NAME/VARIANT`. */
  link(path: string): string;
  /** What a figure's element is to load. */
  figure(name: string): { scene: Scene; view: View };
}

const read = (name: string): SceneFile => JSON.parse(readFileSync(new URL(`${name}.json`, SCENES), "utf8"));

export async function openScenes(): Promise<Scenes> {
  const { exports } = await loadWasm(BUILDS, 1);
  const resolve = (scene: Scene, changes: ScenePatch = {}) =>
    exports.resolveScene(JSON.stringify(scene), JSON.stringify(changes));
  return {
    link(path) {
      const [name = "", variant] = path.split("/");
      const { scene, show, variants } = read(name);
      const changes = variant === undefined ? {} : variants?.[variant];
      if (!changes) throw new Error(`book/scenes/${name}.json has no variant called ${variant}`);
      return linkTo("../", { scene: resolve(scene, changes), show });
    },
    figure(name) {
      const { scene, show = {}, view } = read(name);
      for (const pane of view?.panes ?? []) resolve(scene, pane.overrides);
      const flow = (resolve(scene, { fluid: { soundSpeed: null } }).fluid?.soundSpeed ?? 1) / 10;
      const plain = viewFor(resolve(scene), flow, { ...show, plots: [] });
      return { scene, view: { ...plain, count: "scene", ...view, look: { ...plain.look, ...view?.look } } };
    },
  };
}
