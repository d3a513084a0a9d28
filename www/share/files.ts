/** Writing files, and handing them to the browser. */

import type { Column } from "../plots/spec.ts";
import type { Scene } from "../wasm/meniscus.js";

/** Long enough for the reader to choose a folder. */
const KEEP_MS = 120_000;

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

export const csvFile = (text: string) => new Blob([text], { type: "text/csv" });

/** Plain ASCII with the unit last, like the command line's: no spreadsheet can garble it, or take it for a formula. */
function heading({ name, unit }: Column): string {
  const spelt = unit.replace("%", "percent").replace("/", " per ");
  const words = `${name.toLowerCase()} ${spelt}`.normalize("NFKD").match(/[A-Za-z0-9]+/g);
  return words?.join("_") ?? "value";
}

/** A short column, or a value that is not finite, leaves its cell empty. */
export function csvOf(columns: readonly Column[]): string {
  const length = Math.max(0, ...columns.map(({ values }) => values.length));
  const rows = Array.from({ length }, (_, i) =>
    columns.map(({ values }) => (Number.isFinite(values[i]) ? values[i] : "")),
  );
  return [columns.map(heading), ...rows].map((cells) => `${cells.join()}\n`).join("");
}

/** Laid out for editing, with each vector on one line. */
export function sceneFile(scene: Scene): Blob {
  const spread = JSON.stringify(Object.assign({ version: scene.version }, scene), null, 2);
  // A string cannot hold a raw line break, so this matches only real lists.
  const text = spread.replace(/\[\n[-+\de.,\s]+\]/g, (list) => `[${JSON.parse(list).join(", ")}]`);
  return new Blob([`${text}\n`], { type: "application/json" });
}
