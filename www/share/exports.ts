/** The files that a figure can be saved as. */

import type { SphFluid } from "../element/index.ts";
import type { TimePlot } from "../plots/instruments.ts";
import type { Stats } from "../wasm/meniscus.js";
import { csvFile, csvOf, sceneFile } from "./files.ts";
import { linkOf } from "./opening.ts";
import { pictureOf } from "./picture.ts";

interface Export {
  label: string;
  extension: string;
  /** `paper` is the page's background colour. */
  write(fluid: SphFluid, paper: string): Blob | Promise<Blob>;
}

/** Everything that can be plotted against time, since the run began, for each pane. */
async function measurementsOf({ history, view }: SphFluid): Promise<Blob> {
  const { instruments } = await import("../plots/instruments.ts");
  const columns = (view?.panes ?? [{ label: "" }]).flatMap(({ label }, pane) => {
    const readings = history.flatMap((panes) => panes[pane] ?? []);
    const traces = Object.values<TimePlot>(instruments).flatMap(({ y, lines }) =>
      lines.map(({ name, read }) => ({ name: `${y.name} ${name}`, unit: y.unit, read })),
    );
    return [{ name: "Time", unit: "s", read: (stats: Stats) => stats.time }, ...traces].map(({ name, unit, read }) => ({
      name: `${label} ${name}`,
      unit,
      values: readings.map((stats) => read(stats, readings[0] as Stats)),
    }));
  });
  return csvFile(csvOf(columns));
}

export const EXPORTS: Record<string, Export> = {
  picture: { label: "Picture", extension: "png", write: pictureOf },
  particles: {
    label: "Particles",
    extension: "csv",
    write: async (fluid) => csvFile(await fluid.call("particlesCsv", [])),
  },
  measurements: { label: "Measurements", extension: "csv", write: measurementsOf },
  scene: { label: "Scene", extension: "json", write: (fluid) => sceneFile(linkOf(fluid).scene) },
};
