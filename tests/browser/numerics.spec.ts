// The chapters on kernels, stiffness and the time step. What they claim is tested in tests/claims.
import { expect, test } from "./figure.ts";

test.use({ viewport: { width: 1000, height: 700 } });

const STILL = { paused: true, count: null };
const numbers = async (locator) => (await locator.allTextContents()).map((text) => Number.parseFloat(text));
const picture = (canvas) => canvas.evaluate((canvas) => canvas.toDataURL());

test("kernels: each choice has its curves, the switch clumps, and a wider ring holds more", async ({
  figure,
  page,
}) => {
  await figure.open("#kernels", STILL);
  const chapter = page.locator("#kernels");
  const curves = chapter.locator("[data-module=shapes-plot] canvas");
  await expect(curves).toHaveCount(2);
  const seen = [];
  for (const kernel of ["poly6", "spiky", "cubic", "wendland"]) {
    const before = await picture(curves.last());
    await chapter.getByRole("radio", { name: kernel }).check();
    await expect.poll(async () => (await figure.get("settings")).solver.gradientKernel).toBe(kernel);
    expect((await figure.get("settings")).solver.densityKernel).toBe(kernel);
    await expect.poll(() => picture(curves.last())).not.toBe(before);
    seen.push(await picture(curves.first()));
  }
  expect(new Set(seen).size).toBe(4);

  await figure.scrollTo("kernels-clumps");
  const stuck = async () => (await numbers(chapter.locator("[data-live=clumped]")))[0];
  await expect.poll(stuck).toBe(0);
  await chapter.getByRole("switch").check();
  await figure.call("advance", 1.5);
  await expect.poll(stuck).toBeGreaterThan(0.7 * (await figure.stats()).count);

  await figure.scrollTo("kernels-width");
  const counts = () => numbers(chapter.locator("[data-module=counts] b"));
  await expect.poll(async () => (await counts()).length).toBe(3);
  const [narrow, yours, wide] = await counts();
  expect(narrow < yours && yours < wide).toBe(true);
  await chapter.getByRole("slider").press("End");
  await expect.poll(async () => (await counts())[1]).toBeGreaterThan(1.5 * yours);
  expect((await counts())[0]).toBe(narrow);
});

test("stiffness: the plots show that only a stiffer fluid helps", async ({ figure, page }) => {
  await figure.open("#stiffness", { paused: true });
  const chapter = page.locator("#stiffness");
  const shown = (slot) => numbers(chapter.locator(`[data-module=${slot}] .plot-note`));
  const errorAfterRun = async () => {
    await figure.call("reset");
    await figure.call("advance", 0.5);
    const error = 100 * (await figure.stats()).densityError.mean;
    await expect.poll(async () => (await shown("error-plot"))[0]).toBeCloseTo(error, 1);
    return error;
  };
  const soft = await errorAfterRun();
  await chapter.getByRole("radio", { name: "Half" }).check();
  await expect.poll(async () => (await figure.get("changes")).solver?.stepScale).toBe(0.5);
  expect(await errorAfterRun()).toBeGreaterThan(0.85 * soft);
  await chapter.getByRole("slider").first().press("End");
  await expect.poll(async () => (await figure.get("changes")).fluid?.soundSpeed).toBe(30);
  expect(await errorAfterRun()).toBeLessThan(0.3 * soft);

  await figure.scrollTo("stiffness-cure");
  await figure.call("advance", 0.3);
  await expect.poll(async () => (await shown("cure-plot")).length).toBe(3);
  const [first, halved, stiffer] = await shown("cure-plot");
  expect(halved).toBeCloseTo(first, 0);
  expect(stiffer).toBeLessThan(0.35 * first);

  await figure.scrollTo("stiffness-tait");
  const peaks = async () => {
    await figure.call("reset");
    await figure.call("advance", 0.4);
    const history = await figure.get("history");
    return [0, 1].map((pane) => Math.max(...history.map((panes) => panes[pane].densityError.mean)));
  };
  const [linear, tait] = await peaks();
  expect(tait).toBeLessThan(0.85 * linear);
  await chapter.getByRole("slider").last().press("End");
  await expect.poll(async () => (await figure.get("changes")).fluid?.soundSpeed).toBe(36);
  expect((await peaks())[0]).toBeLessThan(0.5 * tait);
  await expect(chapter.locator("canvas")).toHaveCount(4);
});

test("time step: the bound that binds follows the slider, and Euler drifts", async ({ figure, page }) => {
  await figure.open("#time-step", STILL);
  const chapter = page.locator("#time-step");
  const binding = (column) => chapter.locator(`tr:has(td:nth-of-type(${column}).binds) th`);
  await expect(binding(1)).toHaveText("Sound");
  await expect(binding(2)).toHaveText("Viscosity");
  await chapter.getByRole("slider").press("Home");
  await expect(binding(2)).toHaveText("Sound");

  await figure.scrollTo("time-step-energy");
  const losses = async () => {
    await figure.call("advance", 0.25);
    const history = await figure.get("history");
    return [0, 1].map((pane) => 1 - history.at(-1)[pane].energy.total / history[0][pane].energy.total);
  };
  const [euler, leapfrog] = await losses();
  expect(euler).toBeGreaterThan(20 * Math.abs(leapfrog));
  await chapter.getByRole("radio", { name: "Quarter" }).check();
  await expect.poll(() => figure.time()).toBe(0);
  expect((await losses())[0] / euler).toBeCloseTo(0.5, 1);
  await expect(chapter.locator("[data-module=energy-plot]")).toContainText("Leapfrog");
});

test("time step: left alone, the step grows too large, the fluid blows up, and one tap mends it", async ({
  figure,
  page,
}) => {
  await figure.open("#time-step", STILL);
  await figure.scrollTo("time-step-limit");
  const toggle = page.locator("#time-step").getByRole("switch");
  await expect(page.locator("[data-module=speed-plot] canvas")).toBeVisible();
  await figure.call("advance", 0.4);
  await expect(toggle).not.toBeChecked();
  await figure.call("play");
  await expect(toggle).toBeChecked();
  await expect(page.getByRole("alert")).toContainText("the step was too long");

  await page.getByRole("button", { name: "Mend it" }).click();
  await expect(toggle).not.toBeChecked();
  await figure.call("advance", 0.5);
  await expect(page.getByRole("alert")).toBeHidden();
  expect((await figure.stats()).maxSpeed).toBeLessThan(2);
  await expect(toggle).not.toBeChecked();
});
