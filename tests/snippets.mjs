// The code blocks of the README and the docs.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/shell.mjs";

const inDocs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
export const PAGES = ["README.md", "CHANGELOG.md", ...inDocs.map((name) => `docs/${name}`)];

export const textOf = (page) => readFileSync(join(root, page), "utf8");

export const snippets = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);
