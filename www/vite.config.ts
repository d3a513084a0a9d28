import { defineConfig, type Plugin } from "vite";
import { readStory } from "./site/story.ts";

/** Fills the page's slots from book/story. The first chapter shares its section with the title. */
const story: Plugin = {
  name: "story",
  transformIndexHtml: {
    order: "pre",
    handler(page) {
      const chapters = readStory();
      const hero = /<!-- hero -->(.*)<!-- chapters -->/s;
      const links = chapters.map(({ name, title }) => `<li><a href="#${name}"><span>${title}</span></a></li>`);
      const sections = (title: string) =>
        chapters.map(
          ({ name, html }, i) =>
            `<section id="${name}" data-scene="${name}">${i === 0 ? title : ""}<div class="prose">${html}</div></section>`,
        );
      return page
        .replace("<!-- index -->", () => links.join(""))
        .replace(hero, (_, title) => sections(title).join("\n"));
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

export default defineConfig({
  base: "./",
  plugins: [story, woff2Only],
  worker: { format: "es" },
  build: {
    assetsInlineLimit: 0,
    // Older targets would have `light-dark()` rewritten into a form that only works page-wide.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    license: { fileName: "THIRD-PARTY.md" },
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { index: "index.html", frame: "embed.html" },
    },
  },
});
