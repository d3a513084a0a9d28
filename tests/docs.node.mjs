// The docs' snippets run, and their links lead somewhere. tests/package runs the HTML ones.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { createSimulation } from "meniscus";
import { softwareAdapter } from "../scripts/chromium.mjs";
import { commandLine } from "../scripts/native.mjs";
import { root } from "../scripts/shell.mjs";
import { PAGES, snippets, textOf } from "./snippets.mjs";

const { scripts } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const anchor = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d -]/gu, "")
    .replaceAll(" ", "-");

for (const page of PAGES) {
  test(`${page}: its scripts and scenes run`, async () => {
    for (const input of snippets(page, "js").filter((code) => code.includes('from "meniscus"'))) {
      const printed = execFileSync(process.execPath, ["--input-type=module"], { cwd: root, input, encoding: "utf8" });
      assert.doesNotMatch(printed, /undefined|NaN/);
    }
    for (const json of snippets(page, "json").filter((code) => code.includes('"tank"'))) {
      (await createSimulation(JSON.parse(json))).step();
    }
  });

  test(`${page}: its commands run`, (t) => {
    const cwd = mkdtempSync(join(tmpdir(), "meniscus-"));
    t.after(() => rmSync(cwd, { recursive: true }));
    const lines = snippets(page, "sh").flatMap((code) => code.split("\n"));
    // Validation has a stage of its own, and takes minutes.
    for (const line of lines.filter((line) => /^meniscus (?!validate)/.test(line))) {
      const PATH = dirname(commandLine()) + delimiter + process.env.PATH;
      execSync(line.replace(/\s+#.*/, ""), { cwd, env: { ...process.env, ...softwareAdapter(), PATH } });
    }
    for (const [, name] of textOf(page).matchAll(/npm run ([\w:-]+)/g)) assert.ok(name in scripts, `npm run ${name}`);
  });

  test(`${page}: its links lead somewhere`, () => {
    const prose = textOf(page).replace(/```.*?```|`.*?`/gs, "");
    for (const [link, path, part] of prose.matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]+))?\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(join(root, target)), link);
      if (!part) continue;
      const headings = [...textOf(target).matchAll(/^#+ (.+)/gm)].map(([, heading]) => anchor(heading));
      assert.ok(headings.includes(part), link);
    }
  });
}
