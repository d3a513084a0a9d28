import { expect, test } from "./figure.ts";
import { isBlue, picture } from "./picture.ts";

test.use({ viewport: { width: 720, height: 450 } });

const scrolled = (page) => page.evaluate(() => scrollY);

async function open(figure) {
  await figure.open("#three-d", { paused: true, count: 1000 });
  await figure.scrollTo("three-d");
  await figure.surface.press("0");
  const home = await picture(figure);
  const moved = () => expect.poll(async () => (await picture(figure)).differenceFrom(home));
  const grown = () => expect.poll(async () => (await picture(figure)).share(isBlue) / home.share(isBlue));
  return { home, moved, grown };
}

test("the cube falls as spheres, shows its 27 cells, and turns to water @plain", async ({ figure, page }) => {
  const { home } = await open(figure);
  expect((await figure.get("settings")).tank).toHaveLength(3);
  expect(home.share(isBlue)).toBeGreaterThan(0.08);
  await expect(page.locator("#three-d [data-live=candidates]")).toHaveText(/^\d+$/);
  const before = await figure.pixels();
  await figure.call("advance", 0.25);
  expect((await figure.pixels()).y).toBeGreaterThan(before.y + 0.05);

  // Over many rows, because one row can fall on a patch of spray.
  const grain = async () => {
    const shot = await picture(figure);
    const rows = Array.from({ length: 20 }, (_, row) => shot.grain(0.6 + 0.01 * row, 0.25, 0.6));
    return rows.reduce((sum, row) => sum + row) / rows.length;
  };
  const asSpheres = await grain();

  await figure.reveal("#three-d [data-beat=cells]");
  await expect.poll(async () => (await figure.pixels()).warm).toBeGreaterThan(before.warm + 0.01);
  const { neighbours, candidates } = (await figure.stats()).findings;
  expect(neighbours).toBeGreaterThan(20);
  expect(candidates).toBeGreaterThan(3 * neighbours);
  await expect(page.locator("#three-d [data-live=candidates]")).toHaveText(String(candidates));

  await figure.reveal("#three-d [data-beat=water]");
  await expect.poll(() => figure.get("water")).toBe(true);
  await expect.poll(async () => (await figure.pixels()).warm).toBeLessThan(before.warm + 0.001);
  await expect.poll(grain).toBeLessThan(0.6 * asSpheres);
  expect((await picture(figure)).share(isBlue)).toBeGreaterThan(0.1);
});

test("a mouse and the keys turn and zoom the camera, and the wheel still scrolls @plain", async ({ figure, page }) => {
  const { moved, grown } = await open(figure);
  const [{ x, y }, top] = [await figure.at(0.5, 0.5), await scrolled(page)];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 90, y + 20, { steps: 3 });
  await page.mouse.up();
  await moved().toBeGreaterThan(0.05);
  expect((await figure.stats()).maxSpeed, "a drag is no splash").toBe(0);
  await figure.call("reset");
  await moved().toBeGreaterThan(0.05);

  await page.keyboard.press("0");
  await moved().toBeLessThan(0.01);
  await page.keyboard.press("Shift+ArrowLeft");
  await moved().toBeGreaterThan(0.03);
  await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.press("-");
  await grown().toBeLessThan(0.8);
  await page.keyboard.down("Control");
  for (const _ of [1, 2]) await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await grown().toBeGreaterThan(1.2);
  expect(await scrolled(page)).toBe(top);

  await page.mouse.wheel(0, 30);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(top);
});

test("a splash goes through the tank along the line of sight @plain", async ({ figure, page }) => {
  await open(figure);
  const { x, y } = await figure.pixels().then(({ x, y }) => figure.at(x, y + 0.08));
  await page.mouse.click(x, y);
  await expect.poll(async () => (await figure.stats()).maxSpeed).toBeGreaterThan(1);
  // The camera faces along (-0.49, -0.39, -0.78). Everything is thrown across that line, and nothing along it.
  const { momentum } = await figure.stats();
  const along = (-0.49 * momentum[0] - 0.39 * momentum[1] - 0.78 * momentum[2]) / Math.hypot(...momentum);
  expect(Math.abs(along)).toBeLessThan(0.15);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 640 }, hasTouch: true, isMobile: true });

  test("a sideways drag turns, a pinch zooms, and a swipe scrolls @plain", async ({ figure, page }) => {
    const { moved, grown } = await open(figure);
    const [{ x, y }, top] = [await figure.at(0.5, 0.5), await scrolled(page)];
    const session = await page.context().newCDPSession(page);
    /** Each finger goes from one offset to another. The times are given, so that a slow machine makes no hold. */
    const gesture = async (...fingers) => {
      const start = Date.now() / 1000;
      for (let step = 0; step <= 5; step++) {
        const touchPoints = fingers.map(([fromX, fromY, toX, toY], id) => ({
          id,
          x: x + fromX + ((toX - fromX) * step) / 4,
          y: y + fromY + ((toY - fromY) * step) / 4,
        }));
        const type = { 0: "touchStart", 5: "touchEnd" }[step] ?? "touchMove";
        const timestamp = start + 0.02 * step;
        await session.send("Input.dispatchTouchEvent", { type, timestamp, touchPoints: step < 5 ? touchPoints : [] });
      }
    };
    await gesture([-60, 0, -30, 0], [60, 0, 30, 0]);
    await grown().toBeLessThan(0.6);
    await figure.surface.press("0");
    await moved().toBeLessThan(0.01);
    await gesture([-50, 0, 50, 0]);
    await moved().toBeGreaterThan(0.05);
    expect(await scrolled(page)).toBe(top);

    await gesture([0, 40, 0, -40]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(top);
  });
});
