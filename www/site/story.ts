/** Turns book/story into the page's HTML, at build time. docs/page.md lists the tags. */

import { readdirSync, readFileSync } from "node:fs";
import { katex } from "@mdit/plugin-katex";
import MarkdownIt from "markdown-it";
import { format } from "../element/format.ts";
import { type ParameterName, parameters, sliderHtml } from "../element/parameters.ts";
import { has, type SwitchName, switches, switchHtml } from "../element/switches.ts";
import { merge } from "../engine/merge.ts";
import type { Scene } from "../wasm/meniscus.js";

const STORY = new URL("../../book/story/", import.meta.url);
const PRESETS = new URL("../../src/scene/presets/", import.meta.url);

export interface Chapter {
  /** Also the name of its scene, its view and its anchor. */
  name: string;
  title: string;
  html: string;
}

export const markdown = new MarkdownIt().use(katex, {
  macros: { "\\cue": "\\htmlData{cue=#1}{#2}" },
  trust: ({ command }: { command: string }) => command === "\\htmlData",
  logger: (code: string) => (code === "htmlExtension" ? "ignore" : "error"),
  throwOnError: true,
});

// A line may break after any inline formula, which would strand the comma or full stop that follows it.
const renderMaths = markdown.renderer.rules.math_inline;
markdown.renderer.rules.math_inline = (tokens, at, ...rest) => {
  const [html, next] = [renderMaths?.(tokens, at, ...rest) ?? "", tokens[at + 1]];
  const mark = next?.type === "text" && /^[.,;:?)]+/.exec(next.content)?.[0];
  if (!mark) return html;
  next.content = next.content.slice(mark.length);
  return `<span style="white-space:nowrap">${html}${mark}</span>`;
};

const live = (name: string) => `<span data-live="${name}">…</span>`;

const pairs = (words: string[]) => words.flatMap((word, i) => (i % 2 ? [] : [[word, words[i + 1] ?? ""] as const]));
const preset = (name: string): Scene => JSON.parse(readFileSync(new URL(`${name}.json`, PRESETS), "utf8"));
let choices = 0;

const tags: Record<string, (words: string[], scene: Scene) => string> = {
  beat: ([cue, scene]) => `<div class="beat" data-beat="${cue}"${scene ? ` data-scene="${scene}"` : ""}></div>`,
  choice([label, path = "", ...words], scene) {
    const name = `choice-${++choices}`;
    const restarts = words.at(-1) === "restart" && words.pop() ? " data-restarts" : "";
    const options = pairs(words).map(([word, text]) => {
      const value = /^(true|false|-?[\d.]+)$/.test(word) ? JSON.parse(word) : word;
      const nest = (keys: string) => keys.split(".").reduceRight((inner, key) => ({ [key]: inner }), value);
      const patch = merge(...path.split(",").map(nest));
      const checked = has(scene, patch) ? " checked" : "";
      return `<label><input type="radio" name="${name}" value='${JSON.stringify(patch)}' autocomplete="off"${checked}>${text}</label>`;
    });
    return `<span class="control choice" role="radiogroup" aria-label="${label}"${restarts}><span aria-hidden="true">${label}</span><span class="options">${options.join("")}</span></span>`;
  },
  figure: ([name]) => `<figure>${readFileSync(new URL(`figures/${name}.svg`, STORY), "utf8")}</figure>`,
  live: ([name = ""]) => live(name),
  module: ([name = ""]) => `<div class="module" data-module="${name}"></div>`,
  scene([path = ""], scene) {
    const value = path.split(".").reduce<unknown>((node, key) => Object(node)[key], scene);
    if (typeof value !== "number") throw new Error(`the preset has no number at ${path}`);
    return `<span data-setting="${path}">${format(value, 4)}</span>`;
  },
  slider([name], scene) {
    const parameter = parameters[name as ParameterName];
    if (!parameter) throw new Error(`there is no parameter called ${name}`);
    const label = `<span class="control-name" aria-hidden="true">${parameter.label}</span>`;
    return `<span class="control">${label}${sliderHtml(name as ParameterName, scene)}</span>`;
  },
  switch([name = ""]) {
    if (!(name in switches)) throw new Error(`there is no switch called ${name}`);
    return switchHtml(name as SwitchName);
  },
  tally(words) {
    const items = pairs(words).map(([name, label]) => `<span><b>${live(name)}</b> ${label}</span>`);
    return `<div class="tally">${items.join("")}</div>`;
  },
};

function expand(text: string, scene: Scene): string {
  const [tag = "", ...words] = Array.from(text.matchAll(/&quot;(.*?)&quot;|\S+/g), (word) => word[1] ?? word[0]);
  const render = tags[tag];
  if (!render) throw new Error(`there is no tag called ${tag}`);
  return render(words, scene);
}

function readChapter(file: string): Chapter {
  const name = file.replace(/^\d+-|\.md$/g, "");
  const source = readFileSync(new URL(file, STORY), "utf8");
  let scene = preset(name);
  const render = (_: string, block: string | undefined, inline: string) => {
    const text = block ?? inline;
    if (text.startsWith("beat ")) scene = preset(text.split(" ")[2] ?? name);
    return expand(text, scene);
  };
  const title = /^## (.+)$/m.exec(source)?.[1];
  if (!title) throw new Error("it has no ## heading");
  const html = markdown
    .render(source)
    .replace(/<p>\{\{([^{}]*)\}\}<\/p>|(?<![^\s>(])\{\{([a-z]+ [^{}]*)\}\}/g, render)
    .replace(/<a href="cue:([\w-]+)">(.*?)<\/a>/gs, '<span class="term" data-cue="$1" tabindex="0">$2</span>')
    .replace(/<a href="do:inspect">(.*?)<\/a>/gs, '<button type="button" class="inspect">$1</button>')
    .replace(/<h2>(.*)<\/h2>/, `<h2><a href="#${name}">$1</a></h2>`);
  return { name, title, html };
}

/** Every `NN-name.md`, in order. */
export function readStory(): Chapter[] {
  const files = readdirSync(STORY).filter((file) => /^\d+-.+\.md$/.test(file));
  return files.sort().map((file) => {
    try {
      return readChapter(file);
    } catch (error) {
      throw new Error(`book/story/${file}: ${(error as Error).message}`, { cause: error });
    }
  });
}
