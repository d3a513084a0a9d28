import { CHAPTERS, expect, test } from "./figure.ts";

/** For each scene: a moment, and the least share of the picture that each family of colours has. */
const PICTURES = {
  intro: [0.3, { blue: 0.1 }],
  lagrangian: [0.3, { blue: 0.02 }],
  density: [0.3, { blue: 0.05, warm: 0.001 }],
  pressure: [0.5, { purple: 0.05, warm: 0.001 }],
  viscosity: [0.3, { warm: 0.1 }],
  neighbours: [0.3, { blue: 0.01, warm: 0.0003 }],
  "zero-g": [0.5, { blue: 0.01, warm: 0.0002 }],
};

async function openPaused(figure, hash) {
  await figure.open(hash);
  await figure.element.evaluate((fluid) => {
    fluid.setAttribute("paused", "");
    fluid.setAttribute("count", "800");
    return fluid.pause();
  });
  await figure.ready();
}

test("scrolling shows each chapter's scene, legend and URL @both", async ({ figure, page }) => {
  await openPaused(figure);
  expect(await page.locator("section").evaluateAll((all) => all.map(({ id }) => id))).toEqual(
    expect.arrayContaining(CHAPTERS),
  );
  for (const [name, [moment, colours]] of Object.entries(PICTURES)) {
    await figure.scrollTo(name);
    await figure.call("advance", moment);
    const pixels = await figure.pixels();
    for (const [colour, least] of Object.entries(colours))
      expect(pixels[colour], `${name}: ${colour}`).toBeGreaterThan(least);
    expect(pixels.all, `${name}: the fluid does not flood the picture`).toBeLessThan(0.5);
    await expect(figure.element.locator(".legend")).toContainText(/, (m\/s|kg\/m³|kPa|m)/);
    await expect(page.locator("nav a[aria-current]")).toHaveAttribute("href", `#${name}`);
    if (name !== "intro") expect(new URL(page.url()).hash).toBe(`#${name}`);
  }
});

test("the picture follows the fluid as the dam breaks", async ({ figure }) => {
  await openPaused(figure, "#pressure");
  const before = await figure.pixels();
  await figure.call("advance", 0.5);
  const after = await figure.pixels();
  expect(after.x).toBeGreaterThan(before.x + 0.1);
  expect(after.y).toBeGreaterThan(before.y + 0.05);
});

test("every control in the text changes the fluid @both", async ({ figure, page }) => {
  await openPaused(figure);
  const energyAfterRun = async () => {
    await figure.call("reset");
    await figure.call("advance", 0.15);
    return (await figure.stats()).energy.kinetic;
  };
  for (const name of CHAPTERS) {
    await figure.scrollTo(name);
    const sliders = await page.locator(`#${name} input[type=range]`).all();
    expect([1, 2], `${name}: controls`).toContain(sliders.length);
    for (const slider of sliders) {
      const [settings, before] = [await figure.get("settings"), await energyAfterRun()];
      await slider.press("End");
      await expect.poll(() => figure.get("settings")).not.toEqual(settings);
      expect(Math.abs((await energyAfterRun()) / before - 1), name).toBeGreaterThan(1e-3);
    }
  }
});

test("the neighbour count in the text is far below all pairs, and grows with the kernel", async ({ figure, page }) => {
  await openPaused(figure, "#neighbours");
  const shown = async () =>
    (await page.locator("#neighbours .gauge b").allTextContents()).map((text) => Number(text.replaceAll(",", "")));
  const { count } = await figure.stats();
  await expect.poll(async () => (await shown())[0]).toBe(count * (count - 1));
  const testsAt = async (support) => {
    await figure.call("set", { support });
    return (await shown())[1];
  };
  const [narrow, wide] = [await testsAt(2), await testsAt(4)];
  expect(narrow / count).toBeGreaterThan(25);
  expect(narrow / count).toBeLessThan(9 * 2 ** 2 + 2);
  expect(wide / narrow).toBeGreaterThan(3);
});

test("pointing at a term changes the figure", async ({ figure, page }) => {
  await openPaused(figure, "#lagrangian");
  await figure.call("advance", 0.3);
  expect((await figure.pixels()).purple).toBeLessThan(0.001);
  await page.locator("#lagrangian .katex [data-cue=pressure]").first().hover();
  await expect(figure.element.locator(".legend")).toContainText("Pressure, kPa");
  await expect.poll(async () => (await figure.pixels()).purple).toBeGreaterThan(0.03);
});

test("with reduced motion a scene is a still from its action until played", async ({ figure, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await figure.open("#density");
  const { time } = await figure.stats();
  expect(time).toBeGreaterThan(0.2);
  await page.waitForTimeout(400);
  expect((await figure.stats()).time).toBe(time);
  await page.getByRole("button", { name: "Pause" }).click();
  await expect.poll(async () => (await figure.stats()).time).toBeGreaterThan(time);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, colorScheme: "dark" });

  test("the figure keeps the top half, and nothing overflows", async ({ figure, page }) => {
    await openPaused(figure, "#density");
    expect(await figure.element.boundingBox()).toEqual({ x: 0, y: 0, width: 390, height: 422 });
    expect((await figure.pixels()).blue).toBeGreaterThan(0.05);
    const tooWide = await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll(".katex-block")]
        .filter((element) => element.scrollWidth > element.clientWidth + 2)
        .map((element) => element.textContent.slice(0, 60)),
    );
    expect(tooWide).toEqual([]);
  });

  test("a vertical swipe scrolls, and a sideways drag stirs", async ({ figure, page }) => {
    await figure.open("#zero-g");
    const touch = await page.context().newCDPSession(page);
    const drag = async (from, to) => {
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
      for (let i = 1; i <= 10; i++) {
        const point = { x: from.x + ((to.x - from.x) * i) / 10, y: from.y + ((to.y - from.y) * i) / 10 };
        await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const scrolled = () => page.evaluate(() => scrollY);
    const pushed = async () => Math.abs((await figure.stats()).momentum[0]);
    const start = await scrolled();

    await expect(async () => {
      await drag(await figure.at(0.3, 0.5), await figure.at(0.7, 0.5));
      expect(await pushed()).toBeGreaterThan(0.5);
    }).toPass();
    expect(await scrolled()).toBe(start);

    await figure.call("reset");
    await drag(await figure.at(0.5, 0.7), await figure.at(0.5, 0.3));
    await expect.poll(scrolled).toBeGreaterThan(start);
    expect(Math.hypot(...(await figure.stats()).momentum)).toBeLessThan(0.05);
  });
});
