import { expect, test } from "./figure.ts";

const timeOf = async (figure) => (await figure.stats()).time;

test("the fluid moves by itself, on threads where the page is isolated @both", async ({ figure, page }, {
  project,
}) => {
  // The same on a machine of any size.
  await figure.open();
  await figure.element.evaluate((fluid) => fluid.setAttribute("count", "6000"));
  await figure.ready();
  await expect.poll(() => timeOf(figure)).toBeGreaterThan(0.02);
  const { threads, count } = await figure.stats();
  expect(Math.abs(count / 6000 - 1)).toBeLessThan(0.05);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(project.name === "isolated");
  if (project.name === "isolated") expect(threads).toBeGreaterThanOrEqual(2);
  else expect(threads).toBe(1);
  await expect(figure.element.locator(".readout")).toContainText(/particles · [\d.]+ ms a step · \d+ threads?/);
});

test("simulated time never runs ahead of the clock", async ({ figure }) => {
  await figure.open("#density");
  const pace = (slow) =>
    figure.element.evaluate(async (fluid, slow) => {
      await fluid.pause();
      fluid.slow = slow;
      const [time, clock] = [fluid.stats.time, performance.now()];
      await fluid.play();
      while (fluid.stats.time < time + (slow ? 0.05 : 0.25)) await new Promise((wake) => setTimeout(wake, 50));
      await fluid.pause();
      return (1000 * (fluid.stats.time - time)) / (performance.now() - clock);
    }, slow);
  // The scene plays at 0.3, and slow motion is a fifth of that. A loaded machine can only be slower.
  expect(await pace(false)).toBeLessThan(0.3 * 1.05);
  expect(await pace(true)).toBeLessThan(0.06 * 1.05);
});

// Nothing else can push the weightless drop, so any momentum is the reader's.
test("a cursor, a click and the arrow keys each push the fluid @both", async ({ figure, page }) => {
  await figure.open("#zero-g");
  const momentum = async () => (await figure.stats()).momentum;
  const afresh = async () => {
    await page.waitForTimeout(300);
    await figure.call("reset");
    await expect.poll(() => timeOf(figure)).toBeGreaterThan(0.05);
    expect(Math.hypot(...(await momentum()))).toBeLessThan(0.05);
  };
  const [left, right] = [await figure.at(0.4, 0.5), await figure.at(0.6, 0.5)];

  await afresh();
  await expect(async () => {
    await page.mouse.move(10, 10);
    await page.mouse.move(left.x, left.y);
    await page.mouse.move(right.x, right.y, { steps: 8 });
    expect((await momentum())[0]).toBeGreaterThan(0.5);
  }).toPass();

  await afresh();
  await page.mouse.down();
  await page.mouse.up();
  await expect.poll(async () => Math.hypot(...(await momentum()))).toBeGreaterThan(0.5);

  await afresh();
  await expect(async () => {
    await figure.surface.press("ArrowUp");
    expect((await momentum())[1]).toBeGreaterThan(0.5);
  }).toPass();
});

test("pause, step, slow motion and reset work by button and by key", async ({ figure, page }) => {
  await figure.open("#density");
  const byButton = (name) => page.getByRole("button", { name, exact: true }).click();
  const keys = { Pause: "p", "One step": ".", "Slow motion": "s", "Start again": "r" };
  for (const use of [byButton, (name) => page.keyboard.press(keys[name])]) {
    await expect.poll(() => timeOf(figure)).toBeGreaterThan(0.02);
    await use("Pause");
    await expect(figure.element.locator(".readout")).toContainText("paused");
    await figure.call("advance", 0);
    const paused = await timeOf(figure);
    await page.waitForTimeout(300);
    expect(await timeOf(figure)).toBe(paused);

    await use("One step");
    await expect.poll(() => timeOf(figure)).toBeGreaterThan(paused);
    expect(await timeOf(figure)).toBeLessThan(paused + 0.005);

    await use("Start again");
    await expect.poll(() => timeOf(figure)).toBe(0);

    const slow = await figure.get("slow");
    await use("Slow motion");
    expect(await figure.get("slow")).toBe(!slow);
    await use("Pause");
  }
});

test("each slider in the panel acts on the running fluid, and the count restarts it", async ({ figure, page }) => {
  await figure.open("#density");
  await figure.call("pause");
  await page.getByRole("button", { name: "Parameters" }).click();
  const slider = (name) => figure.element.getByRole("slider", { name });
  const units = {
    "Rest density": "kilograms per cubic metre",
    Stiffness: "metres per second",
    Viscosity: "square metres per second",
    Gravity: "metres per second squared",
    Cohesion: "newtons per metre",
    "Kernel radius": "particle spacings",
  };
  const energyAfter = async (change) => {
    await figure.call("restore");
    await figure.call("reset");
    await figure.call("advance", 0.05);
    const time = await timeOf(figure);
    await change();
    expect(await timeOf(figure)).toBe(time);
    await figure.call("advance", 0.1);
    return (await figure.stats()).energy.kinetic;
  };
  const untouched = await energyAfter(async () => {});
  expect(await energyAfter(async () => {})).toBe(untouched);
  for (const [name, unit] of Object.entries(units)) {
    const energy = await energyAfter(async () => {
      const settings = await figure.get("settings");
      await slider(name).press("End");
      await expect.poll(() => figure.get("settings")).not.toEqual(settings);
      await expect(slider(name)).toHaveAttribute("aria-valuetext", new RegExp(`^[\\d.,]+ ${unit}$`));
    });
    expect(Math.abs(energy / untouched - 1), name).toBeGreaterThan(1e-3);
  }

  await slider("Particles").press("Home");
  await expect.poll(async () => (await figure.stats()).count).toBeLessThan(250);
  expect(await timeOf(figure)).toBe(0);
  expect((await figure.get("settings")).support).toBe(4);
});

test("bad input is refused by name, and the fluid is untouched", async ({ figure }) => {
  await figure.open("#density");
  await figure.call("pause");
  const state = async () => [await figure.get("settings"), await timeOf(figure)];
  const before = await state();

  await expect(figure.call("set", { fluid: { viscosity: -1 } })).rejects.toThrow(/fluid\.viscosity.*\b0\b/);
  await expect(figure.call("set", { gravity: [0, Number.NaN] })).rejects.toThrow(/gravity/);
  await expect(figure.call("reset", -5)).rejects.toThrow(/count.*from 1 to/);
  await expect(figure.call("advance", Number.NaN)).rejects.toThrow(/seconds/);
  await expect(figure.call("step", 0.5)).rejects.toThrow(/steps/);
  await figure.element.evaluate((fluid) => fluid.setAttribute("scene", "<b>lava</b>"));
  await expect(figure.element.getByRole("alert")).toContainText("<b>lava</b>");
  expect(await state()).toEqual(before);

  await figure.call("play");
  await expect.poll(() => timeOf(figure)).toBeGreaterThan(before[1]);
});

test("a scene replays when it is over", async ({ figure }) => {
  await figure.open("#density");
  await figure.call("advance", 7.1);
  await expect.poll(() => timeOf(figure)).toBeLessThan(7);
});

test("where workers cannot draw, the same engine runs on the main thread", async ({ figure, page }) => {
  await page.addInitScript(() => delete HTMLCanvasElement.prototype.transferControlToOffscreen);
  await figure.open("#density");
  await expect.poll(() => timeOf(figure)).toBeGreaterThan(0.05);
  expect(page.workers()).toEqual([]);
  await figure.call("pause");
  expect((await figure.pixels()).blue).toBeGreaterThan(0.05);
});
