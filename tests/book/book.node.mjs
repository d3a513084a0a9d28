// Runs the links of the built book, as a reader gets them, and holds the solver to the numbers beside them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { createSimulation } from "meniscus";
import { runnerImport } from "vite";
import { errors, kernel } from "../../book/vectors/plain-sph.mjs";
import { measures } from "./measures.mjs";

const path = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));
const typescript = async (file) => (await runnerImport(path(file))).module;
const built = (file) => readFileSync(path(`www/dist/book/${file}`), "utf8");

const { decodeLink } = await typescript("www/share/link.ts");
const { listing } = await typescript("www/site/book/rust.ts");
const pages = readdirSync(path("www/dist/book")).filter((file) => file.endsWith(".html"));
const sections = pages.flatMap((file) => built(file).split("<h2 "));
const checksIn = (html) => [...html.matchAll(/data-check="(.+?)" data-tolerance="(.+?)">(.+?)</g)];

/** A fresh simulation for each of a section's links, so that a number cannot be measured on any other scene. */
async function runnerFor(section) {
  const sims = new Map();
  for (const [, name, link] of section.matchAll(/data-scene="(.+?)" href="(.+?)"/g)) {
    sims.set(name, await createSimulation(decodeLink(link).scene));
  }
  return (name) => sims.get(name) ?? assert.fail(`this section has no link to ${name}`);
}

for (const section of sections) {
  for (const [, name, tolerance, quoted] of checksIn(section)) {
    test(`the book's ${name} is ${quoted} (${tolerance})`, async () => {
      const [value, found] = [Number(quoted), measures[name](await runnerFor(section))];
      const within = Math.abs(found - value) <= (value * Number.parseFloat(tolerance)) / 100;
      assert.ok({ under: found < value, over: found > value }[tolerance] ?? within, `the solver gives ${found}`);
    });
  }
}

test("every measure is quoted, and every exercise has a link and a checked answer", () => {
  const quoted = sections.flatMap(checksIn).map(([, name]) => name);
  assert.deepEqual(quoted.sort(), Object.keys(measures).sort());
  const exercises = built("exercises.html").split("<h2 ").slice(1);
  assert.ok(exercises.length >= 10);
  for (const exercise of exercises) assert.match(exercise, /data-scene=.*<details.*data-check=/s);
});

test("every figure runs, in each of its panes, until it replays", async () => {
  const setups = sections.flatMap((section) => [...section.matchAll(/data-setup="(.+?)"/g)]);
  assert.ok(setups.length >= 10);
  for (const [, escaped] of setups) {
    const { scene, view } = JSON.parse(escaped.replaceAll("&quot;", '"'));
    // A figure that fits its count to the device is run at its fewest.
    const coarse = view.count === "scene" ? {} : { spacing: 2 * scene.spacing };
    for (const { overrides } of view.panes ?? [{}]) {
      const sim = await createSimulation(scene, { ...overrides, ...coarse });
      assert.doesNotThrow(() => sim.advance(view.replay), scene.description);
      sim.free();
    }
  }
});

test("the plain JavaScript gives every test vector, and runs as the book says", () => {
  const vector = (name) => JSON.parse(built(`vectors/${name}.json`));
  for (const name of ["pair-2d", "textbook-2d", "textbook-3d", "modern-2d", "modern-3d"]) {
    for (const [quantity, error] of Object.entries(errors(vector(name))))
      assert.ok(error < 1e-9, `${name} ${quantity}`);
  }
  const { h, values } = vector("kernels");
  for (const row of values) {
    const { W, dW } = kernel(row.kernel, row.dimension, h, row.r);
    assert.ok(Math.abs(W - row.W) < 1e-8 && (row.r === 0 || Math.abs(dW - row.dW) < 1e-7), JSON.stringify(row));
  }
  const options = { cwd: path("www/dist/book/vectors"), encoding: "utf8" };
  assert.match(execFileSync(process.execPath, ["plain-sph.mjs", "modern-2d.json"], options), /neighbours: 0,/);
});

test("a listing is the whole of the item in src/, and a broken one is an error", () => {
  const text = (html) => html.replace(/^.*<code>|<[^>]*>/g, "").replace(/&.+?;|[<>&"'\s]/g, "");
  const squeezed = (source) => source.replace(/#\[inline.*|[<>&"'\s]/g, "");
  const listings = sections.flatMap((section) => [
    ...section.matchAll(/<figcaption>(src\/.+?)<.+?<code>(.+?)<\/code>/gs),
  ]);
  assert.ok(listings.length >= 30);
  for (const [, file, code] of listings) {
    assert.equal(code.split("{").length, code.split("}").length, `a listing of ${file} is cut short`);
    const source = squeezed(readFileSync(path(file), "utf8"));
    for (const line of code.split("\n")) assert.ok(source.includes(text(line)), `${file} lacks ${text(line)}`);
  }
  assert.throws(() => listing("physics/kernel.rs", ["shap"]), /kernel\.rs: it has no shap, only .*shape/);
  assert.throws(() => listing("physics/gone.rs", ["shape"]), /cannot include from src\/physics\/gone\.rs/);
  assert.throws(() => listing("physics", ["pull"]), /2 of its files/);
  assert.throws(() => listing("math/real.rs", ["sqrt"]), /more than one sqrt/);
});
