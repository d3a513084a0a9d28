/** Cuts the book and the story into the plain passages that the search looks through. */

import type { Passage } from "../../book/search.ts";
import { type Chapter, markdown } from "../story.ts";
import type { Page } from "./pages.ts";

/** A listing is found by its items' names. A worked answer is left out, so that a search does not give it away. */
function plain(html: string): string {
  const text = html
    .replace(/<figure class="listing" data-items="(.*?)".*?<\/figure>/gs, " ($1) ")
    .replace(/<(math|svg|details|h1|h2)\b.*?<\/\1>|<p class=.(katex-block|in-story).*?<\/p>/gs, " ")
    .replace(/<[^>]*>|\u200b/g, "");
  return markdown.utils.unescapeAll(text).replace(/\s+/g, " ").trim();
}

export function passagesOf(book: Page[], story: Chapter[]): Passage[] {
  const inBook = book.flatMap(({ file, title, html }) =>
    html.split(/(?=<h2 )/).map((section) => {
      const [, id, heading] = /^<h2 id="(.*?)">(.*?)<\/h2>/.exec(section) ?? [];
      const text = plain(section);
      return heading
        ? { id: `${file}#${id}`, page: title, heading: plain(heading), text }
        : { id: file, page: "The book", heading: title, text };
    }),
  );
  const inStory = story.map(({ name, title, html }) => ({
    id: `../#${name}`,
    page: "The story",
    heading: title,
    text: plain(html),
  }));
  return [...inBook, ...inStory];
}
