/** Lifts an item out of src/ by its name, and highlights it. It relies on rustfmt's layout, which the linter enforces. */

import { readdirSync, readFileSync } from "node:fs";
import highlighter from "highlight.js/lib/core";
import rust from "highlight.js/lib/languages/rust";

const SOURCE = new URL("../../../src/", import.meta.url);
const DECLARATION = /^( *)(?:pub(?:\(\w+\))? )?(?:const fn|fn|struct|enum|trait|const) (\w+)/;

highlighter.registerLanguage("rust", rust);

const linesOf = (file: string) => readFileSync(new URL(file, SOURCE), "utf8").split(/\r?\n/);

const itemsIn = (file: string) =>
  linesOf(file).flatMap((line, at) => {
    const [, indent = "", name] = DECLARATION.exec(line) ?? [];
    return name ? [{ name, indent, at }] : [];
  });

/** The item's lines, with its doc comment, and without its `#[inline]`. */
function itemIn(file: string, name: string): string[] {
  const [lines, items] = [linesOf(file), itemsIn(file)];
  const [item, twin] = items.filter((item) => item.name === name);
  if (!item) throw new Error(`it has no ${name}, only ${items.map((item) => item.name).join(", ")}`);
  if (twin) throw new Error(`it has more than one ${name}`);
  let first = item.at;
  while (/^ *(\/\/\/|#\[)/.test(lines[first - 1] ?? "")) first--;
  const ending = new RegExp(`^${item.indent}(\\S.*)?[};]$`);
  const last = lines.findIndex((line, at) => at >= item.at && ending.test(line));
  if (last < 0) throw new Error(`${name} does not end`);
  const own = lines.slice(first, last + 1).filter((line) => !/^ *#\[inline/.test(line));
  return own.map((line) => line.slice(item.indent.length));
}

/** Each line is a block that knows its indent, so that it can wrap on a narrow screen. */
function highlight(line: string): string {
  const { value } = highlighter.highlight(line, { language: "rust" });
  return `<span class="line" style="--indent:${line.search(/\S|$/)}">${value}\n</span>`;
}

/** `path` is a file, or a folder in which one file declares the item. */
function fileWith(path: string, name: string): string {
  if (path.endsWith(".rs")) return path;
  const files = readdirSync(new URL(path, SOURCE)).map((file) => `${path}/${file}`);
  const holders = files.filter((file) => file.endsWith(".rs") && itemsIn(file).some((item) => item.name === name));
  if (holders.length !== 1) throw new Error(`${holders.length} of its files have an item called ${name}`);
  return holders[0] as string;
}

export function listing(path: string, names: string[]): string {
  try {
    if (!names[0]) throw new Error("no item is named");
    const file = fileWith(path, names[0]);
    const lines = names.flatMap((name) => ["", ...itemIn(file, name)]).slice(1);
    const code = `<pre><code>${lines.map(highlight).join("")}</code></pre>`;
    return `<figure class="listing" data-items="${names.join(" ")}"><figcaption>src/${file}</figcaption>${code}</figure>`;
  } catch (error) {
    throw new Error(`cannot include from src/${path}: ${(error as Error).message}`, { cause: error });
  }
}
