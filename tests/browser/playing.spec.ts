import { expect, test } from "./figure.ts";

test("the fluid moves by itself, on threads where the page is isolated @both", async ({ figure, page }, {
  project,
}) => {
  await figure.open("#pressure", { count: 6000 });
  await expect.poll(() => figure.time()).toBeGreaterThan(0.02);
  // Later on, a busy machine may be given fewer.
  const { threads, count } = (await figure.stats()).atStart;
  expect(Math.abs(count / 6000 - 1)).toBeLessThan(0.05);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(project.name === "isolated");
  if (project.name === "isolated") expect(threads).toBeGreaterThanOrEqual(2);
  else expect(threads).toBe(1);
  await expect(figure.element.locator(".readout")).toContainText(
    /particles · \d+ CPU threads? ([\d.]+ ms a step|Slowed to)/,
  );
});

// Nothing else can push the weightless drop, so any momentum is the reader's.
test("a cursor, a click and the arrow keys each push the fluid @both", async ({ figure, page }) => {
  await figure.open("#zero-g");
  const momentum = async () => (await figure.stats()).momentum;
  const afresh = async () => {
    await page.waitForTimeout(300);
    await figure.call("reset");
    await expect.poll(() => figure.time()).toBeGreaterThan(0.05);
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
    await expect.poll(() => figure.time()).toBeGreaterThan(0.02);
    await use("Pause");
    await expect(figure.element.locator(".readout")).toContainText("paused");
    await figure.call("advance", 0);
    const paused = await figure.time();
    await page.waitForTimeout(300);
    expect(await figure.time()).toBe(paused);

    await use("One step");
    await expect.poll(() => figure.time()).toBeGreaterThan(paused);
    expect(await figure.time()).toBeLessThan(paused + 0.005);

    await use("Start again");
    await expect.poll(() => figure.time()).toBe(0);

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
    const time = await figure.time();
    await change();
    expect(await figure.time()).toBe(time);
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
  expect(await figure.time()).toBe(0);
  expect((await figure.get("settings")).support).toBe(4);
});

test("bad input is refused by name, and the fluid is untouched", async ({ figure }) => {
  await figure.open("#density");
  await figure.call("pause");
  const state = async () => [await figure.get("settings"), await figure.time()];
  const before = await state();

  await expect(figure.call("set", { fluid: { viscosity: -1 } })).rejects.toThrow(/fluid\.viscosity.*\b0\b/);
  await expect(figure.call("set", { gravity: [0, Number.NaN] })).rejects.toThrow(/gravity/);
  await expect(figure.call("reset", -5)).rejects.toThrow(/count.*from 1 to/);
  await expect(figure.call("advance", Number.NaN)).rejects.toThrow(/seconds/);
  await expect(figure.call("set", { fluid: { density: 1e308 } })).rejects.toThrow(/fluid\.density.*from/);
  await expect(figure.call("reset", 1e9)).rejects.toThrow(/count.*from 1 to/);
  await expect(figure.call("load", { tank: [1, 1] })).rejects.toThrow(/spacing/);
  const nested = (fluid) => fluid.set(JSON.parse(`${'{"fluid":'.repeat(500)}1${"}".repeat(500)}`));
  await expect(figure.element.evaluate(nested)).rejects.toThrow(/nest|deep|recursion/);
  for (const count of ["NaN", "1e308", "-5", "many"]) {
    await figure.element.evaluate((fluid, count) => fluid.setAttribute("count", count), count);
    await expect(figure.ready()).rejects.toThrow(/count.*from 1 to/);
  }
  await figure.element.evaluate(
    (fluid) => fluid.setAttribute("count", "600") ?? fluid.setAttribute("scene", "nowhere"),
  );
  await expect(figure.ready()).rejects.toThrow(/no scene called "nowhere".*density/);
  await expect(figure.call("step", 0.5)).rejects.toThrow(/steps/);
  await figure.element.evaluate((fluid) => fluid.setAttribute("scene", "<b>lava</b>"));
  await expect(figure.element.getByRole("alert")).toContainText("<b>lava</b>");
  expect(await state()).toEqual(before);

  await figure.call("play");
  await expect.poll(() => figure.time()).toBeGreaterThan(before[1]);
});

test("a scene that is over and left alone replays, with the reader's settings", async ({ figure }) => {
  await figure.open("#density");
  await figure.call("set", { support: 2 });
  await figure.call("advance", 6.1);
  expect(await figure.time()).toBeGreaterThan(6);
  await expect.poll(() => figure.time()).toBeLessThan(6);
  expect((await figure.get("settings")).support).toBe(2);
});

test("each scene picks a count within its limits", async ({ figure }) => {
  await figure.open("#pressure", { count: null, paused: true });
  expect((await figure.stats()).count).toBeGreaterThan(1100);
  expect((await figure.stats()).count).toBeLessThan(41_000);
});

test("water and honey share one clock, one hand and one set of controls", async ({ figure, page }) => {
  await figure.open("#viscosity");
  await figure.moves(0.1);
  await figure.call("pause");
  await figure.call("set", { fluid: { viscosity: 0.5, soundSpeed: 30 } });
  await figure.call("advance", 0.2);
  const [water, honey] = (await figure.stats()).panes;
  expect(Math.abs(water.time - honey.time)).toBeLessThan(0.004);
  expect([water.soundSpeed, honey.soundSpeed, honey.effectiveViscosity]).toEqual([30, 30, 0.5]);
  expect(water.effectiveViscosity).toBeLessThan(0.02);
  await expect(figure.element.locator(".labels span")).toHaveText(["Water", "Honey"]);

  await figure.call("reset");
  const label = await figure.element.locator(".labels span").first().boundingBox();
  await page.mouse.click(label.x + 0.25 * label.width, label.y + 0.35 * label.width);
  await figure.call("advance", 0);
  for (const pane of (await figure.stats()).panes) expect(pane.energy.kinetic).toBeGreaterThan(1);
});
