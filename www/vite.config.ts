import { defineConfig, type Plugin, type Rolldown } from "vite";
import { bookFiles } from "./site/book/files.ts";
import { furtherReading, readBook } from "./site/book/pages.ts";
import { readStory } from "./site/story.ts";

const chapters = readStory();
const pages = await readBook(chapters);

/** Fills the page's slots from book/story. The first chapter shares its section with the title. */
const story: Plugin = {
  name: "story",
  transformIndexHtml: {
    order: "pre",
    handler(page) {
      const hero = /<!-- hero -->(.*)<!-- chapters -->/s;
      const links = chapters.map(({ name, title }) => `<li><a href="#${name}"><span>${title}</span></a></li>`);
      const sections = (title: string) =>
        chapters.map(
          ({ name, html }, i) =>
            `<section id="${name}" data-scene="${name}">${i === 0 ? title : ""}<div class="prose">${html}${furtherReading(pages, name)}</div></section>`,
        );
      return page
        .replace("<!-- index -->", () => links.join(""))
        .replace(hero, (_, title) => sections(title).join("\n"));
    },
  },
};

/** Vite builds the book's frame as one page. This makes every page of the book from it. */
const book: Plugin = {
  name: "book",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const frame = bundle["book/index.html"] as Rolldown.OutputAsset;
      for (const [name, source] of bookFiles(frame.source as string, pages, chapters)) {
        if (name === "index.html") frame.source = source;
        else this.emitFile({ type: "asset", fileName: `book/${name}`, source });
      }
    },
  },
};

/** KaTeX offers each font in three formats. Every browser that runs the page reads the smallest. */
const woff2Only: Plugin = {
  name: "woff2-only",
  enforce: "pre",
  transform: (css, id) =>
    id.endsWith("katex.min.css") ? css.replace(/,url\([^)]+\.(woff|ttf)\) format\([^)]+\)/g, "") : null,
};

/** uPlot formats numbers for `navigator.language`, and fails to load where that is "C", as it can be on Linux. */
const plotsInEnglish: Plugin = {
  name: "plots-in-english",
  transform: (code, id) => (id.endsWith("uPlot.esm.js") ? code.replace("nav.language", '"en"') : null),
};

export default defineConfig({
  base: "./",
  plugins: [story, book, woff2Only, plotsInEnglish],
  worker: { format: "es" },
  build: {
    assetsInlineLimit: 0,
    // Older targets would have `light-dark()` rewritten into a form that only works page-wide.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    license: { fileName: "THIRD-PARTY.md" },
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { index: "index.html", frame: "embed.html", book: "book/index.html" },
    },
  },
});
