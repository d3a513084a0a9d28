import { plainLook, type View } from "./view.ts";

const views = import.meta.glob<View>("./scenes/*.ts", { eager: true, import: "default" });

const plainView: View = {
  description: "A fluid made of particles, coloured by speed.",
  look: plainLook,
  count: [500, 20_000],
  speed: 0.4,
  still: 0.5,
};

/** A preset with no view of its own gets a plain one. */
export function viewOf(scene: string): View {
  return views[`./scenes/${scene}.ts`] ?? plainView;
}
