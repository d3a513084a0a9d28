// The npm package as a user installs it. The pages and scripts are the docs' own snippets.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { serve } from "../../scripts/server.mjs";
import { root } from "../../scripts/shell.mjs";
import { snippets } from "../snippets.mjs";
import { GIT_URL, Project } from "./project.mjs";

const [PLAIN_PAGE, VITE_PAGE] = snippets("docs/hosting.md", "html");
const HEAD = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">\n';
const small = (html) => HEAD + html.replace("<sph-fluid", '<sph-fluid count="1600" paused style="width: 300px"');
const vite = join(root, "node_modules/vite/bin/vite.js");
const BUILD_MS = 1_800_000;

test.use({ viewport: { width: 640, height: 480 } });

let project;
test.beforeAll(() => {
  if (GIT_URL) test.setTimeout(BUILD_MS);
  project = new Project();
  project.install();
});
test.afterAll(() => project.remove());

/** Opens a page, sees its fluid move in a worker with nothing logged as an error, and returns the thread count. */
async function runFigure(page, url) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(url);
  await expect(page.locator("sph-fluid:defined"), errors.join()).toBeAttached();
  const { time, threads } = await page.locator("sph-fluid").evaluate(async (fluid) => {
    await fluid.ready;
    await fluid.step(5);
    return fluid.stats;
  });
  expect(time).toBeGreaterThan(0);
  expect(page.workers().length).toBeGreaterThan(0);
  expect(errors).toEqual([]);
  return threads;
}

async function hosted(mounts, options, use) {
  const server = await serve(mounts, options);
  await use(server.url).finally(server.close);
}

test("npx meniscus serves the explainer, with threads", async ({ page }) => {
  expect(project.run("npx meniscus --help")).toContain("Usage");
  expect(() => project.run("npx meniscus run intro")).toThrow(/cargo install/);
  expect(() => project.run("npx meniscus --port x")).toThrow(/whole number/);
  const url = await project.serve("node_modules/meniscus/scripts/serve.mjs", "--port", "0");
  expect(await runFigure(page, `${url}?count=2500`)).toBeGreaterThan(1);
});

test("the site runs on a plain host, under a sub-path, with wasm as octet-stream", async ({ page, context }) => {
  await context.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }),
  );
  await hosted({ "/a/course/": project.run("npx meniscus --path").trim() }, { isolated: false }, async (url) => {
    expect(await runFigure(page, `${url}a/course/?count=2500`)).toBe(1);
  });
});

test("the API runs in Node, and its types check", () => {
  const [example] = snippets("docs/api.md", "js");
  project.write("example.mjs", example);
  expect(project.run("node example.mjs")).toMatch(/\d/);
  const mistake = "// @ts-expect-error\nsim.set({ fluid: { viscocity: 1 } });";
  const element = 'import "meniscus/element";\ndocument.querySelector("sph-fluid")?.step(2);';
  project.write("example.ts", [example, mistake, element].join("\n"));
  project.run(`"${join(root, "node_modules/.bin/tsc")}" --noEmit --strict --module nodenext example.ts`);
});

test("the element runs in a plain page, and from another origin under a content security policy", async ({ page }) => {
  cpSync(join(project.folder, "node_modules/meniscus/pkg"), join(project.folder, "meniscus"), { recursive: true });
  project.write("plain.html", small(PLAIN_PAGE));
  await hosted({ "/": project.folder }, { isolated: false }, async (url) => {
    await runFigure(page, `${url}plain.html`);
    const policy = `script-src ${url} 'wasm-unsafe-eval'; worker-src ${url} blob:`;
    const guest = small(PLAIN_PAGE).replace('src="./', `src="${url}`);
    project.write(
      "guest.html",
      guest.replace("<link", `<meta http-equiv="content-security-policy" content="${policy}"><link`),
    );
    await hosted({ "/": project.folder }, { isolated: false }, (other) => runFigure(page, `${other}guest.html`));
  });
});

test("the element and the API run in a Vite app with no configuration, in development and built", async ({ page }) => {
  const api = 'import { presets } from "meniscus"; document.title = await presets();';
  project.write("index.html", `${small(VITE_PAGE)}<script type="module">${api}</script>`);
  await runFigure(page, await project.serve(vite, "--host", "127.0.0.1", "--port", "0"));
  await expect(page).toHaveTitle(/intro/);
  project.run(`node "${vite}" build`);
  await hosted({ "/": join(project.folder, "dist") }, {}, async (url) => {
    expect(await runFigure(page, url)).toBeGreaterThan(1);
    await expect(page).toHaveTitle(/intro/);
  });
});

if (GIT_URL) {
  test("cargo install gives the command line", () => {
    test.setTimeout(BUILD_MS);
    project.run(`cargo install --locked --git ${GIT_URL} --root . meniscus`);
    expect(project.run(`${join(".", "bin", "meniscus")} run intro --until 0.01 --out out`)).toContain("finished");
  });
}
