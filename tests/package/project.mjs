// A user's project outside the checkout, with Meniscus installed in it.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.mjs";

/** `npm run test:install` sets this, to install the last commit in place of the tarball. */
export const GIT_URL = process.env.MENISCUS_FROM_GIT && pathToFileURL(root).href.replace(/\/$/, "");

/** Without what `npm test` put there, which would tell npm that it is still in the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command|config_local_prefix)|INIT_CWD|FORCE_COLOR)/.test(name),
  ),
);

export class Project {
  folder = mkdtempSync(join(tmpdir(), "meniscus project-"));
  #children = [];

  install() {
    this.write("package.json", '{ "private": true, "type": "module" }');
    const pack = () => JSON.parse(this.run(`npm pack "${join(root, ".")}" --json --ignore-scripts`))[0].filename;
    this.run(`npm install --prefer-offline --no-audit --no-fund ${GIT_URL ? `git+${GIT_URL}` : `./${pack()}`}`);
  }

  write(name, text) {
    writeFileSync(join(this.folder, name), text);
  }

  run(line) {
    const { status, stdout, stderr } = spawnSync(line, { cwd: this.folder, env, encoding: "utf8", shell: true });
    if (status !== 0) throw new Error(`${line}\n${stdout}${stderr}`);
    return stdout;
  }

  /** Starts a Node script that serves something, and returns the address that it prints. */
  async serve(...args) {
    const options = { cwd: this.folder, env: { ...env, NO_COLOR: "1" }, stdio: ["ignore", "pipe", "inherit"] };
    const child = spawn(process.execPath, args, options);
    this.#children.push(child);
    let printed = "";
    for await (const text of child.stdout.iterator({ destroyOnReturn: false })) {
      printed += text;
      const [url] = printed.match(/http:\/\/127\.0\.0\.1:\d+\//) ?? [];
      if (url) return url;
    }
    throw new Error(`The server stopped: ${printed}`);
  }

  async remove() {
    await Promise.all(this.#children.filter((child) => child.kill()).map((child) => once(child, "exit")));
    rmSync(this.folder, { recursive: true });
  }
}
