/** The files that a figure can be saved as. */

import type { SphFluid } from "../element/index.ts";
import { csvFile, sceneFile } from "./files.ts";
import { linkOf } from "./opening.ts";
import { pictureOf } from "./picture.ts";

interface Export {
  label: string;
  extension: string;
  /** `paper` is the page's background colour. */
  write(fluid: SphFluid, paper: string): Blob | Promise<Blob>;
}

export const EXPORTS: Record<string, Export> = {
  picture: { label: "Picture", extension: "png", write: pictureOf },
  particles: {
    label: "Particles",
    extension: "csv",
    write: async (fluid) => csvFile(await fluid.call("particlesCsv", [])),
  },
  scene: { label: "Scene", extension: "json", write: (fluid) => sceneFile(linkOf(fluid).scene) },
};
