/** The search field's results. The index is made here, from passages that the build has cut. */

import MiniSearch, { type SearchResult } from "minisearch";

export interface Passage {
  /** Its address, from a page of the book. */
  id: string;
  page: string;
  heading: string;
  text: string;
}

const MOST_RESULTS = 12;
/** In characters, before and after the match that has the most others near it. */
const EXCERPT = [40, 110] as const;

/** So that "muller" finds Müller. */
const fold = (word: string) => word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

async function loadIndex(): Promise<MiniSearch<Passage>> {
  const response = await fetch("passages.json");
  const index = new MiniSearch<Passage>({
    fields: ["heading", "page", "text"],
    storeFields: ["heading", "page", "text"],
    processTerm: fold,
    searchOptions: { boost: { heading: 4, page: 2 }, prefix: true, fuzzy: 0.15, maxFuzzy: 2 },
  });
  index.addAll(await response.json());
  return index;
}

function make(tag: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

function excerpt(text: string, terms: string[]): (Node | string)[] {
  const words = [...text.matchAll(/[^\s\p{P}]+|[\s\p{P}]+/gu)];
  const matches = (word: string) => terms.includes(fold(word));
  const hits = words.filter(([word]) => matches(word));
  const termsAfter = (from: number) =>
    new Set(hits.filter(({ index }) => index >= from && index <= from + EXCERPT[1]).map(([word]) => fold(word))).size;
  const at = hits.map(({ index }) => index).sort((a, b) => termsAfter(b) - termsAfter(a))[0] ?? 0;
  const near = words.filter(({ index }) => index >= at - EXCERPT[0] && index <= at + EXCERPT[1]);
  const marked = near.map(([word]) => (matches(word) ? make("mark", word) : word));
  return [near[0] === words[0] ? "" : "…", ...marked, near.at(-1) === words.at(-1) ? "" : "…"];
}

function entry({ id, page, heading, text, terms }: SearchResult): HTMLElement {
  const link = make("a", make("small", page), make("b", heading), make("span", ...excerpt(text, terms)));
  link.setAttribute("href", id);
  return make("li", link);
}

export function offerSearch(search: HTMLElement): void {
  const field = search.querySelector("input") as HTMLInputElement;
  const results = search.querySelector(".results") as HTMLElement;
  const [status, list] = results.children as unknown as [HTMLElement, HTMLElement];
  let loading: Promise<MiniSearch<Passage>> | undefined;

  async function show(): Promise<void> {
    loading ??= loadIndex();
    const index = await loading.catch(() => (loading = undefined));
    const query = field.value.trim();
    // A question is mostly small words, which no one passage need have all of.
    const exact = index?.search(query, { combineWith: "AND" }) ?? [];
    const found = (exact.length > 0 ? exact : (index?.search(query) ?? [])).slice(0, MOST_RESULTS);
    const count = found.length > 0 ? `Best matches for “${query}”` : `Nothing matches “${query}”.`;
    status.textContent = index ? count : "The search could not be loaded. Type to try again.";
    list.replaceChildren(...found.map(entry));
    results.hidden = !query;
  }

  const close = () => {
    results.hidden = true;
  };
  for (const type of ["input", "click"]) field.addEventListener(type, show);
  addEventListener("click", ({ target }) => target === field || close());
  search.addEventListener("keydown", (event) => {
    const stops = [field, ...list.querySelectorAll("a")];
    const at = stops.indexOf(event.target as HTMLInputElement);
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move) {
      event.preventDefault();
      stops[at + move]?.focus();
    } else if (event.key === "Enter" && at === 0) {
      void show().then(() => list.querySelector("a")?.click());
    } else if (event.key === "Escape") {
      field.focus();
      close();
    }
  });
  void show();
}
