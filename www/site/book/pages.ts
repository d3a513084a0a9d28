/** Turns book/pages into HTML, at build time. docs/book.md lists the tags. */

import { readdirSync, readFileSync } from "node:fs";
import { type Chapter, markdown } from "../story.ts";
import { listing } from "./rust.ts";
import { openScenes, type Scenes } from "./scenes.ts";
import { bibliography, citation } from "./works.ts";

const PAGES = new URL("../../../book/pages/", import.meta.url);

export interface Page {
  /** Its file in the site's book/ folder. */
  file: string;
  title: string;
  /** The heading above it in the contents, if it begins a part. */
  part?: string;
  /** The story's chapters that it goes with. */
  chapters: string[];
  html: string;
}

/** `rest` is whatever follows a block's tag in its paragraph. */
type Tags = Record<string, (words: string[], rest: string) => string>;

const { escapeHtml } = markdown.utils;
const slug = (heading: string) => (heading.toLowerCase().match(/[a-z\d]+/g) ?? []).join("-");

function blockTags(page: Page, story: Chapter[], scenes: Scenes): Tags {
  return {
    answer: () => '<details class="answer"><summary>Worked answer</summary>',
    bibliography,
    diagram([name], caption) {
      const svg = readFileSync(new URL(`../diagrams/${name}.svg`, PAGES), "utf8");
      return `<figure class="diagram">${svg}<figcaption>${caption}</figcaption></figure>`;
    },
    end: () => "</details>",
    figure([name = "", option], caption) {
      const setup = scenes.figure(name);
      const controls = option === "controls" ? " controls" : "";
      const element = `<sph-fluid${controls} data-setup="${escapeHtml(JSON.stringify(setup))}"></sph-fluid>`;
      const link = `<a href="${scenes.link(name)}">Open it in the sandbox.</a>`;
      return `<figure class="live">${element}<figcaption>${caption} ${link}</figcaption></figure>`;
    },
    part(words) {
      page.part = words.join(" ");
      return "";
    },
    rust: ([file = "", ...names]) => listing(file, names),
    story(names) {
      page.chapters = names;
      const links = names.map((name) => {
        const chapter = story.find((chapter) => chapter.name === name);
        if (!chapter) throw new Error(`the story has no chapter called ${name}`);
        return `<a href="../#${name}">${chapter.title}</a>`;
      });
      return `<p class="in-story">In the story: ${links.join(" · ")}</p>`;
    },
  };
}

const inlineTags: Tags = {
  by: ([key = ""]) => citation(key, false),
  checked: ([name, value, tolerance]) => `<span data-check="${name}" data-tolerance="${tolerance}">${value}</span>`,
  cite: (keys) => `(${keys.map((key) => citation(key, true)).join("; ")})`,
};

/** The last line of a worked answer. */
function agreement(answer: string): string {
  const loosest = Math.max(...Array.from(answer.matchAll(/data-tolerance="(.+?)%"/g), ([, share]) => Number(share)));
  if (!(loosest >= 0)) throw new Error("a worked answer has no checked number");
  return `<p class="agreement">The solver agrees ${loosest > 0 ? `to within ${loosest}%` : "exactly"}.</p>`;
}

function readPage(file: string, story: Chapter[], scenes: Scenes): Page {
  const source = readFileSync(new URL(file, PAGES), "utf8");
  const title = /^# (.+)$/m.exec(source)?.[1];
  if (!title) throw new Error("it has no # heading");
  const page: Page = { file: file.replace(/^\d+-(.+)\.md$/, "$1.html"), title, chapters: [], html: "" };
  const blocks = blockTags(page, story, scenes);
  const expand = (tags: Tags, tag: string, words = "", rest = "") => {
    if (!Object.hasOwn(tags, tag)) throw new Error(`there is no tag called ${tag} that can stand there`);
    return (tags[tag] as Tags[string])(words.split(" ").slice(1), rest);
  };
  page.html = markdown
    .render(source)
    .replace(/<p>\{\{([a-z]+)( [^{}]*)?\}\}(.*?)<\/p>/gs, (all, tag, words, rest) =>
      Object.hasOwn(inlineTags, tag) ? all : expand(blocks, tag, words, rest),
    )
    .replace(/(?<![^\s>(])\{\{([a-z]+)( [^{}]*)\}\}/g, (_, tag, words) => expand(inlineTags, tag, words))
    .replace(/<details.*?(?=<\/details>)/gs, (answer) => answer + agreement(answer))
    .replace(/href="scene:(.+?)"/g, (_, path) => `class="scene" data-scene="${path}" href="${scenes.link(path)}"`)
    .replace(/href="\d+-([\w-]+)\.md/g, 'href="$1.html')
    .replace(/href="\.\.\/(vectors\/.+?)"/g, 'download href="$1"')
    .replace(/<h2>(.*?)<\/h2>/g, (_, text) => `<h2 id="${slug(text)}"><a href="#${slug(text)}">${text}</a></h2>`);
  return page;
}

/** Every `NN-name.md`, in order. */
export async function readBook(story: Chapter[]): Promise<Page[]> {
  const scenes = await openScenes();
  const files = readdirSync(PAGES).filter((file) => /^\d+-.+\.md$/.test(file));
  return files.sort().map((file) => {
    try {
      return readPage(file, story, scenes);
    } catch (error) {
      throw new Error(`book/pages/${file}: ${(error as Error).message}`, { cause: error });
    }
  });
}

/** The line that ends a chapter of the story. */
export function furtherReading(book: Page[], chapter: string): string {
  const pages = book.filter(({ chapters }) => chapters.includes(chapter));
  const links = pages.map(({ file, title }) => `<a href="book/${file}">${title}</a>`);
  return links.length > 0 ? `<p class="in-book">In the book: ${links.join(" · ")}</p>` : "";
}
