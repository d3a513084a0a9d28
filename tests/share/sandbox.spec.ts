import { violations } from "../browser/axe.ts";
import { expect, POOL, test } from "./sandbox.ts";

const near = (vector, within = 1) => vector.map((value) => expect.closeTo(value, within));

/** Holds the brush at a point while the clock moves on, and returns the instruments. */
async function hold(sandbox, tool, point, seconds) {
  await sandbox.tool(tool);
  await sandbox.press(point);
  await expect.poll(async () => (await sandbox.figure.stats()).stirred).toBe(true);
  const stats = await sandbox.after(seconds);
  await sandbox.page.mouse.up();
  return stats;
}

test("each brush does what it says", async ({ page, figure, sandbox }) => {
  // Summed density hides nothing: a particle poured on top of another shows at once.
  await sandbox.open({ ...POOL, method: "textbook", support: 2.1, solver: { alpha: 0.1 } });
  const start = await sandbox.after(0);
  const fresh = (tool, point, seconds) => figure.call("reset").then(() => hold(sandbox, tool, point, seconds));

  const poured = await fresh("Pour", [0.5, 0.9], 0.5);
  expect(poured.count).toBeGreaterThan(start.count + 40);
  expect(poured.densityError.mean).toBeLessThan(0.02);
  const ids = (await figure.call("call", "particlesCsv", [])).match(/^\d+/gm);
  expect(new Set(ids).size).toBe(poured.count);
  const { count } = await sandbox.after(0.05);
  expect((await sandbox.after(0.1)).count).toBe(count);

  const erased = await fresh("Erase", [0.3, 0.2], 0.1);
  expect(erased.count).toBeLessThan(start.count - 15);
  expect(erased.centerOfMass[0]).toBeGreaterThan(start.centerOfMass[0]);

  const pushed = await fresh("Push", [0.1, 0.2], 0.3);
  expect(pushed.centerOfMass[0]).toBeGreaterThan(start.centerOfMass[0] + 0.01);
  await fresh("Pull", [0.5, 0.3], 0);
  await sandbox.press([0.5, 0.3]);
  await page.mouse.move(...(await sandbox.at(0.5, 0.9)));
  await expect
    .poll(async () => (await sandbox.after(0.1)).centerOfMass[1])
    .toBeGreaterThan(start.centerOfMass[1] + 0.015);
  const pulled = await sandbox.after(0.3);
  expect(pulled.centerOfMass[1]).toBeGreaterThan(start.centerOfMass[1] + 0.015);
  expect([pushed.count, pulled.count]).toEqual([start.count, start.count]);
});

test("solids are placed, dragged, resized and removed, and it can all be undone", async ({ page, sandbox }) => {
  await sandbox.open();
  const solids = async () => (await sandbox.scene()).obstacles;
  await sandbox.drag([1.2, 0.8], [1, 0.7]);
  expect((await solids())[0].ball).toEqual({ center: near([1, 0.7]), radius: 0.12 });
  await sandbox.drag([1.12, 0.7], [1.2, 0.7]);
  expect((await solids())[0].ball.radius).toBeCloseTo(0.2, 1);

  await sandbox.tool("Box");
  await sandbox.drag([0.2, 0.6], [0.5, 0.9]);
  expect((await solids())[1].box).toEqual({ min: near([0.2, 0.6]), max: near([0.5, 0.9]) });
  await sandbox.drag([0.35, 0.75], [-0.05, 0.75]);
  expect((await solids())[1].box.min[0]).toBe(0);

  await sandbox.tool("Ball");
  await sandbox.drag([0.8, 0.2]);
  expect((await solids())[2].ball.center).toEqual(near([0.8, 0.2]));
  const { count, maxSpeed, soundSpeed } = await sandbox.after(0.3);
  expect(count, "it replaces the fluid that it covers").toBeLessThan(380);
  expect(maxSpeed).toBeLessThan(0.3 * soundSpeed);

  await sandbox.drag([0.8, 0.2], [0.3, 0.2]);
  const ploughed = await sandbox.after(0.2);
  expect(ploughed.count).toBe(count);
  expect(ploughed.rmsSpeed).toBeGreaterThan(0.3);

  const placed = await solids();
  await page.keyboard.press("Delete");
  expect(await solids()).toHaveLength(2);
  await page.keyboard.press("ControlOrMeta+z");
  expect(await solids()).toEqual(placed);
  for (let step = 0; step < 6; step++) await sandbox.click("Undo");
  expect(await solids()).toEqual(POOL.obstacles);
  await sandbox.click("Redo");
  expect((await solids())[0].ball.center).toEqual(near([1, 0.7]));
});

test("gravity tilts, the start is drawn, and a reload keeps it all", async ({ page, figure, sandbox }) => {
  await sandbox.open();
  await sandbox.tool("Tilt");
  await sandbox.drag([0.8, 0.3], [1.4, 0.61]);
  expect((await sandbox.scene()).gravity).toEqual([9.81, 0]);
  expect((await sandbox.after(0.3)).centerOfMass[0]).toBeGreaterThan(1);

  await sandbox.tool("Draw");
  await sandbox.drag([0.2, 0.6], [0.6, 1]);
  expect(await figure.stats()).toMatchObject({ time: 0, count: expect.closeTo(500, -1.5), stirred: false });
  await sandbox.tab("Shapes");
  await sandbox.slide("Spin", "End");
  expect((await figure.stats()).angularMomentum[2]).toBeGreaterThan(1);
  await sandbox.tab("Look");
  await sandbox.choose("Colour by", "Density");
  await sandbox.panel.getByRole("checkbox", { name: "Compression" }).check();

  const scene = await sandbox.scene();
  await page.reload();
  await expect.poll(() => sandbox.scene()).toEqual(scene);
  await expect(figure.element.locator(".legend")).toContainText("Density");
  await expect(sandbox.panel.getByRole("img", { name: /plot of density error/ })).toBeVisible();

  await figure.scrollTo("density");
  await expect(page.locator(".palette")).toHaveCount(0);
  expect(await figure.get("tool")).toBeUndefined();
  await figure.scrollTo("sandbox");
  await expect.poll(() => sandbox.scene()).toEqual(scene);
});

test("the panel reaches every part of the scene and its look", async ({ figure, sandbox }) => {
  await sandbox.open({ ...POOL, fluid: { soundSpeed: 9 } });
  await sandbox.slide("Gravity", "End");
  await expect(sandbox.panel.getByRole("status")).toContainText("speed of sound is now");
  await sandbox.panel.getByRole("combobox", { name: "Left" }).selectOption("Wraps round");
  await sandbox.choose("Space", "3D");
  expect(await sandbox.scene()).toMatchObject({ gravity: [0, -25, 0], walls: ["periodic", "free-slip", "free-slip"] });
  const { count } = await figure.stats();
  await hold(sandbox, "Pour", [0.8, 0.9], 0.1);
  expect((await figure.stats()).count).toBeGreaterThan(count);
  await sandbox.tab("Fluid");
  await sandbox.click("Syrupy");
  await sandbox.tab("Method");
  await sandbox.choose("Method", "Textbook");
  await sandbox.choose("State", "Tait");
  const { fluid, solver } = await sandbox.scene();
  expect(fluid.viscosity).toBeGreaterThan(0.01);
  expect(solver).toMatchObject({ density: "summed", state: "tait" });

  await sandbox.panel.getByRole("combobox", { name: "Start from" }).selectOption("pressure");
  expect((await sandbox.scene()).tank).toEqual((await figure.get("original")).tank);
  expect((await sandbox.scene()).obstacles).toEqual([]);
  await sandbox.tab("Look");
  await sandbox.choose("Colour by", "Speed");
  const plain = await figure.pixels();
  await sandbox.choose("Colours", "Honey");
  expect((await figure.pixels()).warm).toBeGreaterThan(plain.warm + 0.03);
  for (const overlay of await sandbox.panel.getByRole("group", { name: "Overlays" }).getByRole("checkbox").all()) {
    await overlay.check();
  }
  await expect.poll(async () => (await figure.stats()).findings.neighbours).toBeGreaterThan(5);
});

test("a mistake blows it up, and one tap mends it", async ({ figure, sandbox }) => {
  await sandbox.open();
  await sandbox.tab("Break it");
  await sandbox.panel.getByRole("switch", { name: "Too large a step" }).check();
  await expect(sandbox.after(2)).rejects.toThrow();
  await figure.element.getByRole("button", { name: "Mend it" }).click();
  await expect(sandbox.panel.getByRole("switch", { name: "Too large a step" })).not.toBeChecked();
  expect((await sandbox.after(0.1)).maxSpeed).toBeLessThan(1);
});

test("the tools work by keyboard alone", async ({ page, figure, sandbox }) => {
  await sandbox.open();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await figure.surface.focus();
  await press("2", "]", "ArrowUp", "Enter");
  await expect.poll(async () => (await figure.stats()).count).toBeGreaterThan(400);
  await press("3", "]", "]", "Enter");
  await expect.poll(async () => (await figure.stats()).count).toBe(400);
  await press("6", "Space");
  const [x, y] = (await sandbox.scene()).obstacles[1].ball.center;
  await page.keyboard.down("Space");
  await press("ArrowLeft", "ArrowLeft", "ArrowLeft");
  await page.keyboard.up("Space");
  expect((await sandbox.scene()).obstacles[1].ball.center).toEqual(near([x - 0.1, y]));
});

test("axe finds nothing in the palette, the panel or the Share dialog", async ({ page, sandbox }) => {
  await sandbox.open(POOL, { plots: ["energy"] });
  await sandbox.drag([1.2, 0.8]);
  expect(await violations(page.locator(".palette"))).toEqual([]);
  for (const [tab, colorScheme] of Object.entries({ Shapes: "dark", Tank: "light" })) {
    await page.emulateMedia({ colorScheme });
    await sandbox.tab(tab);
    expect(await violations(sandbox.panel)).toEqual([]);
  }
  expect(await violations(await sandbox.share())).toEqual([]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a finger drags a solid and pours without scrolling, and nothing overflows", async ({
    page,
    figure,
    sandbox,
  }) => {
    await sandbox.open();
    const screen = await page.context().newCDPSession(page);
    const swipe = async ([x, from], to) => {
      const touch = (type, at) =>
        screen.send("Input.dispatchTouchEvent", { type, touchPoints: at ? [{ x: at[0], y: at[1] }] : [] });
      for (let step = 0; step <= 4; step++) {
        await touch(step ? "touchMove" : "touchStart", await sandbox.at(x, from + ((to - from) * step) / 4));
      }
      await touch("touchEnd");
    };
    const scrolled = () => page.evaluate(() => scrollY);
    const before = await scrolled();
    await swipe([1.2, 0.8], 0.55);
    await expect.poll(async () => (await sandbox.scene()).obstacles[0].ball.center).toEqual(near([1.2, 0.55]));
    await sandbox.tool("Pour");
    await swipe([0.4, 0.6], 1);
    await expect.poll(async () => (await figure.stats()).count).toBeGreaterThan(420);
    expect(await scrolled()).toBe(before);

    for (const tab of await sandbox.panel.getByRole("tab").all()) {
      await tab.click();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    }
  });
});
