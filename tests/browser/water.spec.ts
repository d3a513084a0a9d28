import { expect, test } from "./figure.ts";
import { isBlue, isGrey, lightness, picture, show } from "./picture.ts";

test.use({ viewport: { width: 720, height: 450 } });

const POOL = { tank: [1, 1], spacing: 0.025, bodies: [{ box: { min: [0, 0], max: [1, 0.5] } }] };
const BOX = { tank: [1, 0.8, 0.8], spacing: 0.08, bodies: [{ box: { min: [0, 0, 0], max: [1, 0.4, 0.8] } }] };

/** From well above the pool down to its floor, a millimetre apart. */
const HEIGHTS = Array.from({ length: 800 }, (_, i) => 0.8 - i / 1000);

/** Where a point of a 1 m square tank is in a picture that frames it. */
function inTank({ aspect }, x, y) {
  const scale = Math.min(1, aspect) / 1.1;
  return [0.5 + ((x - 0.5) * scale) / aspect, 0.5 - (y - 0.5) * scale];
}

/** With the engine on the main thread, a test can reach its context. */
const onMainThread = (page) => page.addInitScript(() => delete HTMLCanvasElement.prototype.transferControlToOffscreen);

// WebGL reports a bad call as a warning, and carries on.
test.beforeEach(({ figure, page }) => {
  page.on("console", (message) => /INVALID_/.test(message.text()) && figure.errors.push(message.text()));
});

test("the page opens on water, which scrolling dissolves and a button brings back @plain", async ({ figure, page }) => {
  await figure.open("", { paused: true, count: 1500 });
  const [button, legend] = [page.getByRole("button", { name: "Draw as water" }), figure.element.locator(".legend")];
  const grain = async () => {
    const shot = await picture(figure);
    return Math.max(...[0.965, 0.975, 0.985].map((down) => shot.grain(down, 0.05, 0.95)));
  };
  await expect(button).toHaveAttribute("aria-pressed", "true");
  await expect(legend).toBeHidden();
  expect((await picture(figure)).share(isBlue)).toBeGreaterThan(0.25);
  expect(await grain()).toBeLessThan(0.06);

  await figure.reveal("#intro [data-beat=particles]");
  await expect(button).toHaveAttribute("aria-pressed", "false");
  await expect(legend).toBeVisible();
  await expect.poll(grain).toBeGreaterThan(0.15);

  await button.click();
  await expect.poll(grain).toBeLessThan(0.06);
  await figure.scrollTo("density");
  await expect(button).toHaveAttribute("aria-pressed", "false");
  await page.keyboard.press("w");
  await expect(button).toHaveAttribute("aria-pressed", "true");
});

for (const colorScheme of ["light", "dark"]) {
  test(`a pool is drawn to its true level and into its corners, darker with depth: ${colorScheme} @plain`, async ({
    figure,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    for (const spacing of [0.025, 0.005]) {
      await show(figure, { ...POOL, spacing }, { water: true });
      const shot = await picture(figure);
      const at = (x, y) => shot.at(...inTank(shot, x, y));
      const isAir = (colour) => Math.abs(lightness(colour) - lightness(at(0.5, 0.9))) < 12;
      for (const x of [0.006, 0.5, 0.994]) {
        // Found from above, because a glint just under the surface is as light as the air.
        const level = HEIGHTS.find((y) => !isAir(at(x, y)));
        expect(Math.abs(level - 0.5)).toBeLessThan(0.015);
        expect(isBlue(at(x, 0.006))).toBe(true);
        // No rim is drawn where the water meets a wall.
        expect(Math.abs(lightness(at(x, 0.1)) - lightness(at(0.5, 0.1)))).toBeLessThan(25);
      }
      expect(isAir(at(-0.01, 0.25))).toBe(true);
      expect(lightness(at(0.5, 0.43)) - lightness(at(0.5, 0.03))).toBeGreaterThan(30);
    }
  });
}

test("a crash leaves bubbles in the water, and a calm pool has none @plain", async ({ figure, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const bubbles = async (bodies) => {
    // Summed density reads low at any surface, so the calm pool shows that this alone makes no foam.
    await show(figure, { ...POOL, solver: { density: "summed" }, bodies }, { water: true });
    await figure.call("advance", 1.3);
    const shot = await picture(figure);
    const places = Array.from({ length: 200 * 40 }, (_, i) =>
      inTank(shot, (i % 200) / 200, 0.01 + Math.floor(i / 200) / 200),
    );
    return places.map((place) => shot.at(...place)).filter(([r]) => r > 110).length;
  };
  const column = { box: { min: [0, 0], max: [0.45, 0.98] } };
  expect(await bubbles(POOL.bodies)).toBeLessThan(3);
  expect(await bubbles([column])).toBeGreaterThan(100);
});

test("obstacles are drawn in both dimensions and both looks @plain", async ({ figure }) => {
  const flat = [{ box: { min: [0.1, 0], max: [0.3, 0.7] } }, { ball: { center: [0.7, 0.5], radius: 0.15 } }];
  const solid = [
    { box: { min: [0.1, 0, 0.2], max: [0.3, 0.75, 0.5] } },
    { ball: { center: [0.7, 0.5, 0.4], radius: 0.2 } },
  ];
  for (const water of [false, true]) {
    await show(figure, { ...POOL, obstacles: flat }, { water });
    const shot = await picture(figure);
    const stone = (x, y) => isGrey(shot.at(...inTank(shot, x, y)));
    expect([stone(0.2, 0.2), stone(0.2, 0.68), stone(0.7, 0.62), stone(0.82, 0.62)]).toEqual([true, true, true, false]);

    for (const obstacle of solid) {
      await show(figure, { ...BOX, obstacles: [obstacle] }, { water });
      const shot = await picture(figure);
      expect(shot.share(isGrey)).toBeGreaterThan(0.012);
      expect(shot.share(isBlue)).toBeGreaterThan(0.08);
    }
  }
});

test("no particles, one particle and open sides all draw @plain", async ({ figure }) => {
  for (const tank of [POOL.tank, BOX.tank]) {
    await show(figure, { tank, spacing: 0.1, bodies: [] }, { water: true });
    expect((await picture(figure)).share(isBlue)).toBe(0);
    const one = { box: { min: tank.map(() => 0.4), max: tank.map(() => 0.5) } };
    await show(figure, { tank, spacing: 0.1, walls: "open", bodies: [one] }, { water: true });
    expect((await figure.stats()).count).toBe(1);
    const drop = (await picture(figure)).share(isBlue);
    expect(drop).toBeGreaterThan(0.0002);
    expect(drop).toBeLessThan(0.02);
  }
});

test("a lost context draws the same water again, and without float textures nearly the same @plain", async ({
  figure,
  page,
}) => {
  await onMainThread(page);
  const loseAndRestore = (floats) =>
    figure.element.locator("canvas").evaluate(async (canvas, floats) => {
      const gl = canvas.getContext("webgl2");
      const real = WebGL2RenderingContext.prototype.getExtension.bind(gl);
      const after = (type) =>
        new Promise((done) => canvas.addEventListener(type, () => setTimeout(done), { once: true }));
      const loser = real("WEBGL_lose_context");
      loser.loseContext();
      await after("webglcontextlost");
      gl.getExtension = floats ? real : () => null;
      loser.restoreContext();
      await after("webglcontextrestored");
    }, floats);

  for (const scene of [POOL, BOX]) {
    await show(figure, scene, { water: true, overlays: [{ draw: "tank" }] });
    await figure.call("set", { gravity: scene.tank.map((_, axis) => [5, -9, 0][axis]) });
    await figure.call("advance", 0.3);
    await loseAndRestore(false);
    await expect.poll(async () => (await picture(figure)).share(isBlue)).toBeGreaterThan(0.1);
    const inBytes = await picture(figure);
    await loseAndRestore(true);
    await figure.call("advance", 0);
    const inFloats = await picture(figure);
    expect(inFloats.differenceFrom(inBytes, 0)).toBeGreaterThan(0);
    expect(inFloats.differenceFrom(inBytes)).toBeLessThan(0.02);
    await loseAndRestore(true);
    await expect.poll(async () => (await picture(figure)).differenceFrom(inFloats)).toBe(0);
  }
});
