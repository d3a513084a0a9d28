import { plainLook, type View } from "./view.ts";

/** A file's default export is the view of its name, and `others` holds any more, by scene. */
const files = import.meta.glob<{ default: View; others?: Record<string, View> }>("./scenes/*.ts", { eager: true });

const views = new Map(
  Object.entries(files).flatMap(([path, file]) => [
    [path.slice("./scenes/".length, -".ts".length), file.default] as const,
    ...Object.entries(file.others ?? {}),
  ]),
);

const plainView: View = {
  description: "A fluid made of particles, coloured by speed.",
  look: plainLook,
  count: [500, 20_000],
  speed: 0.4,
  still: 0.5,
};

/** A preset with no view of its own gets a plain one. */
export function viewOf(scene: string): View {
  return views.get(scene) ?? plainView;
}
