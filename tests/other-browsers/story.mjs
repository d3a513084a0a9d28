// node story.mjs firefox|webkit PROGRAM, under a display. scripts/test-browsers.mjs starts it.
import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { serve } from "../../scripts/server.mjs";
import { root } from "../../scripts/shell.mjs";
import { PIN_FILE, readJson, SCENES, UNTIL } from "../determinism/scenes.mjs";
import { firefox, webkit } from "./drivers.mjs";

const [name, program] = process.argv.slice(2);
const folder = join(root, "test-results/browsers", name);

/** Runs in the page, before its own scripts, because classic WebDriver cannot read the console. */
function keepErrors() {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  document.addEventListener("error", (event) => errors.push(event.message ?? "a file did not load"), true);
  console.error = (...parts) => errors.push(parts.join(" "));
}

/** Runs in the page: scrolls to a chapter, lets its fluid run by itself, and pauses it. */
async function visit(id) {
  const until = async (what, holds) => {
    for (const start = Date.now(); !holds(); await new Promise((resolve) => setTimeout(resolve, 50))) {
      if (Date.now() - start > 60_000) throw new Error(`Waited in vain for ${what}. ${errors.join(" ")}`);
    }
  };
  await customElements.whenDefined("sph-fluid");
  const [fluid, section] = [document.querySelector("sph-fluid"), document.getElementById(id)];
  section.scrollIntoView({ behavior: "instant" });
  await until("the chapter", () => section.classList.contains("current"));
  await fluid.ready;
  await fluid.play();
  const { steps } = fluid.stats;
  await until("the fluid to move", () => fluid.stats.steps > steps + 20);
  await fluid.pause();
  const canvas = fluid.shadowRoot.querySelector("canvas");
  await until("the picture", () => getComputedStyle(canvas).opacity === "1");
  return { threads: fluid.stats.threads, box: canvas.getBoundingClientRect().toJSON() };
}

/** Runs in the page: the share of a screenshot's box that is strongly coloured. */
async function colouredShare({ png, box }) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const context = new OffscreenCanvas(box.width, box.height).getContext("2d");
  context.drawImage(image, -box.x, -box.y);
  const { data } = context.getImageData(0, 0, box.width, box.height);
  let coloured = 0;
  for (let i = 0; i < data.length; i += 4) {
    const rgb = [data[i], data[i + 1], data[i + 2]];
    if (Math.max(...rgb) - Math.min(...rgb) > 45) coloured++;
  }
  return coloured / (data.length / 4);
}

async function hashOf({ scene, until }) {
  const sim = await (await import("/pkg/index.js")).createSimulation(scene);
  sim.advance(until);
  return sim.stateHash();
}

const site = join(folder, "site");
rmSync(folder, { recursive: true, force: true });
cpSync(join(root, "www/dist"), site, { recursive: true });
const html = readFileSync(join(site, "index.html"), "utf8");
writeFileSync(
  join(site, "index.html"),
  html.replace("<title>", (title) => `<script>(${keepErrors})()</script>${title}`),
);
const chapters = [...html.matchAll(/<section id="(.+?)" data-scene/g)].map(([, id]) => id);
assert.ok(chapters.length > 0);

const browser = await { firefox, webkit }[name](program);
after(browser.close);

for (const host of ["isolated", "plain"]) {
  test(`${name} ${browser.version}, ${host}`, async (t) => {
    const server = await serve({ "/pkg/": join(root, "pkg"), "/": site }, { isolated: host === "isolated" });
    t.after(server.close);
    await browser.goto(`${server.url}?count=2500`);
    for (const id of chapters) {
      await t.test(id, async (t) => {
        const { threads, box } = await browser.evaluate(visit, id);
        const png = await browser.screenshot();
        writeFileSync(join(folder, `${host}-${id}.png`), png);
        const share = await browser.evaluate(colouredShare, { png: png.toString("base64"), box });
        assert.ok(share > 0.005 && share < 0.8, `${share} of the picture is coloured`);
        assert.deepEqual(await browser.evaluate(() => errors.splice(0)), []);
        if (id === chapters[0]) t.diagnostic(`threads: ${threads}`);
        if (id === chapters[0] && name === "firefox") assert.equal(threads > 1, host === "isolated");
      });
    }
    await t.test("the pinned hashes", async () => {
      for (const [scene, file] of Object.entries(SCENES)) {
        assert.equal(
          await browser.evaluate(hashOf, { scene: readJson(file), until: UNTIL }),
          readJson(PIN_FILE)[scene],
        );
      }
    });
  });
}
