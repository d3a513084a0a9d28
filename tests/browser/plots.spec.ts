import { History } from "../../www/element/history.ts";
import { columnsOf } from "../../www/plots/spec.ts";
import { expect, test } from "./figure.ts";

const spec = {
  x: { name: "Time", unit: "s" },
  y: { name: "Energy", unit: "J" },
  lines: [{ name: "Left" }, { name: "Right" }],
};
const points = (xs, factor) => xs.map((x) => [x, x * factor]);

test("a plot hands over its data with names and units", () => {
  expect(columnsOf(spec, [points([1, 2], 10), points([1, 2], 100)])).toEqual([
    { name: "Time", unit: "s", values: [1, 2] },
    { name: "Energy: Left", unit: "J", values: [10, 20] },
    { name: "Energy: Right", unit: "J", values: [100, 200] },
  ]);
  expect(columnsOf(spec, [points([1, 2], 10), points([3], 100)])).toEqual([
    { name: "Time: Left", unit: "s", values: [1, 2] },
    { name: "Energy: Left", unit: "J", values: [10, 20] },
    { name: "Time: Right", unit: "s", values: [3] },
    { name: "Energy: Right", unit: "J", values: [300] },
  ]);
  expect(columnsOf(spec, []).map(({ values }) => values)).toEqual([[], [], []]);
});

test("a history stays short, in order and evenly spread, keeps both its ends, and clears at a restart", () => {
  const history = new History();
  const times = () => history.readings.map(([stats]) => stats.time);
  for (let time = 0; time <= 30_000; time++) {
    // A paused figure reports the same moment many times.
    for (let repeat = 0; repeat <= time % 2; repeat++) history.add([{ time }]);
    if (time % 997 > 0) continue;
    const gaps = times()
      .slice(1)
      .map((later, i) => later - times()[i]);
    expect([times()[0], times().at(-1)]).toEqual([0, time]);
    expect(gaps.length).toBeLessThan(2000);
    expect(gaps.every((gap) => gap > 0 && gap <= 1 + time / 400)).toBe(true);
  }
  history.add([{ time: 0 }]);
  expect(times()).toEqual([0]);
});

test("plots load when needed, and follow the theme and the width", async ({ figure, page }) => {
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  const hasPlots = async () => (await Promise.all(scripts)).some((text) => text.includes("u-wrap"));
  await figure.open("#density", { paused: true });
  expect(await hasPlots()).toBe(false);

  await figure.scrollTo("stiffness");
  await figure.call("advance", 0.3);
  const canvas = page.locator("[data-module=error-plot] canvas");
  await expect(canvas).toBeVisible();
  expect(await hasPlots()).toBe(true);
  const pixelsOf = (colour) =>
    canvas.evaluate((canvas, colour) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((_, i) => i % 4 === 0 && colour.every((part, k) => data[i + k] === part)).length;
    }, colour);
  const keyColour = async () => {
    const css = await page
      .locator("[data-module=error-plot] .plot-swatch")
      .evaluate((key) => getComputedStyle(key).color);
    return [...css.match(/\d+/g).map(Number), 255];
  };
  const light = await keyColour();
  await expect.poll(() => pixelsOf(light)).toBeGreaterThan(50);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(keyColour).not.toEqual(light);
  await expect.poll(async () => pixelsOf(await keyColour())).toBeGreaterThan(50);
  expect(await pixelsOf(light)).toBe(0);

  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(async () => (await canvas.boundingBox()).width).toBeLessThanOrEqual(350);
});
