/** The bibliography, from book/bibliography.json. */

import { readFileSync } from "node:fs";

interface Work {
  /** Each as `Surname, Initials`. */
  authors: string[];
  year: number;
  title: string;
  in: string;
  doi?: string;
}

const works = (): Record<string, Work> =>
  JSON.parse(readFileSync(new URL("../../../book/bibliography.json", import.meta.url), "utf8"));

/** `Monaghan (1992)`, or `Monaghan 1992` for use inside brackets. */
export function citation(key: string, bracketed: boolean): string {
  const work = works()[key];
  if (!work) throw new Error(`the bibliography has no ${key}`);
  const surnames = work.authors.map((author) => author.split(",")[0]);
  const who = surnames.length > 2 ? `${surnames[0]} et al.` : surnames.join(" and ");
  return `<a class="citation" href="bibliography.html#${key}">${who} ${bracketed ? work.year : `(${work.year})`}</a>`;
}

export function bibliography(): string {
  const entries = Object.entries(works()).map(([key, { authors, year, title, in: source, doi }]) => {
    const name = doi ? `<a href="https://doi.org/${doi}">${title}</a>` : title;
    return `<li id="${key}">${authors.join(", ")} (${year}). ${name}. <span>${source}.</span></li>`;
  });
  return `<ul class="works">${entries.join("\n")}</ul>`;
}
