/** Everything in the site's book/ folder: each page in the shared frame, the search's passages and the test vectors. */

import { readdirSync, readFileSync } from "node:fs";
import type { Chapter } from "../story.ts";
import type { Page } from "./pages.ts";
import { passagesOf } from "./passages.ts";

const VECTORS = new URL("../../../book/vectors/", import.meta.url);

function framed(frame: string, book: Page[], at: number): string {
  const page = book[at] as Page;
  const contents = book.map(({ file, title, part }) => {
    const link = `<a href="${file}"${file === page.file ? ' aria-current="page"' : ""}>${title}</a>`;
    return `<li>${part ? `<b>${part}</b>` : ""}${link}</li>`;
  });
  const turn = (to: Page | undefined, rel: string, word: string) =>
    to ? `<a rel="${rel}" href="${to.file}"><small>${word}</small> ${to.title}</a>` : "";
  const slots: Record<string, string> = {
    title: page.title,
    contents: contents.join(""),
    page: page.html,
    turn: turn(book[at - 1], "prev", "Before") + turn(book[at + 1], "next", "Next"),
  };
  return frame.replace(/<!-- (\w+) -->/g, (_, name) => slots[name] ?? "");
}

function checkLinks(book: Page[], story: Chapter[], files: Map<string, string>): void {
  const exists = (path: string, anchor = "") =>
    path === "../"
      ? !anchor || anchor.startsWith("link=") || story.some(({ name }) => name === anchor)
      : files.get(path)?.includes(anchor && ` id="${anchor}"`);
  for (const { file, html } of book) {
    for (const [link, path, anchor] of html.matchAll(/href="(?!https:)([^"#]*)(?:#([^"]*))?"/g)) {
      if (!exists(path || file, anchor)) throw new Error(`The book's ${file} has a link to nowhere: ${link}`);
    }
  }
}

/** `frame` is www/book/index.html, as Vite has built it. */
export function bookFiles(frame: string, book: Page[], story: Chapter[]): Map<string, string> {
  const files = new Map(book.map(({ file }, at) => [file, framed(frame, book, at)]));
  files.set("passages.json", JSON.stringify(passagesOf(book, story)));
  for (const name of readdirSync(VECTORS)) files.set(`vectors/${name}`, readFileSync(new URL(name, VECTORS), "utf8"));
  checkLinks(book, story, files);
  return files;
}
