import { expect, test } from "./figure.ts";

const SCREENS = {
  "320 px wide": { viewport: { width: 320, height: 568 } },
  "a phone on its side": { viewport: { width: 667, height: 320 } },
  "200% zoom": { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 },
  "4K": { viewport: { width: 3840, height: 2160 } },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(screen);

    test("nothing overflows, and every equation and control can be reached", async ({ figure, page }) => {
      await figure.open("#density", { paused: true, count: 200 });
      // A mouse that rests in the corner would open the chapter index over the text.
      await figure.surface.hover();
      await figure.element.getByRole("button", { name: "Parameters" }).dispatchEvent("click");
      const faults = await page.evaluate(() => {
        const fluid = document.querySelector("sph-fluid");
        const reached = (part, root) => {
          part.scrollIntoView({ block: root === document ? "start" : "nearest" });
          const { x, y, width, height } = part.getBoundingClientRect();
          const found = root.elementFromPoint(x + width / 2, y + Math.min(height / 2, 20));
          return x >= 0 && x + width <= innerWidth + 1 && part.contains(found);
        };
        const shown = (root, selector) => [...root.querySelectorAll(selector)].filter((part) => part.checkVisibility());
        const inFigure = shown(fluid.shadowRoot, "button, input").filter((part) => !reached(part, fluid.shadowRoot));
        fluid.shadowRoot.querySelector(".panel-toggle").click();
        const inText = shown(document, ".katex-block, .control").filter((part) => !reached(part, document));
        const cut = [document.documentElement, ...shown(document, ".katex-block")].filter(
          (part) => part.scrollWidth > part.clientWidth + 2,
        );
        return [...inFigure, ...inText, ...cut].map((part) => part.ariaLabel ?? part.textContent.slice(0, 70));
      });
      expect(faults).toEqual([]);
    });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, colorScheme: "dark" });

  test("the figure keeps the top half, through a collapsing address bar and a turn of the phone", async ({
    figure,
    page,
  }) => {
    await figure.open("#density", { paused: true });
    expect(await figure.element.boundingBox()).toEqual({ x: 0, y: 0, width: 390, height: 422 });
    expect((await figure.pixels()).blue).toBeGreaterThan(0.05);
    await page.getByRole("button", { name: /Smoothing/ }).tap();
    await page.getByRole("navigation").getByRole("link", { name: "Viscosity" }).tap();
    await expect(figure.element).toHaveAttribute("scene", "viscosity");
    await figure.call("advance", 0.1);
    const time = await figure.time();
    for (const [width, height] of [
      [390, 900],
      [390, 844],
      [844, 390],
      [390, 844],
    ]) {
      await page.setViewportSize({ width, height });
      await figure.settle();
      await expect(figure.element).toHaveAttribute("scene", "viscosity");
      await figure.call("advance", 0);
      expect(await figure.time()).toBe(time);
    }
  });

  test("a vertical swipe scrolls and does not stir; a sideways drag or a held finger stirs and does not scroll", async ({
    figure,
    page,
  }) => {
    await figure.open("#zero-g");
    const touch = await page.context().newCDPSession(page);
    // The events carry their own times, so that a slow machine cannot turn a swipe into a hold.
    const drag = async (from, to, hold = 0) => {
      const began = Date.now() / 1000 - hold;
      const send = (type, touchPoints, after) =>
        touch.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + after });
      await send("touchStart", [from], 0);
      for (let i = 1; i <= 10; i++) {
        const point = { x: from.x + ((to.x - from.x) * i) / 10, y: from.y + ((to.y - from.y) * i) / 10 };
        await send("touchMove", [point], hold + 0.016 * i);
      }
      await send("touchEnd", [], hold + 0.4);
    };
    const scrolled = () => page.evaluate(() => scrollY);
    const pushed = async () => Math.hypot(...(await figure.stats()).momentum);
    const start = await scrolled();
    const [left, right, low, high] = await Promise.all(
      [
        [0.3, 0.5],
        [0.7, 0.5],
        [0.5, 0.7],
        [0.5, 0.3],
      ].map((at) => figure.at(...at)),
    );

    for (const stroke of [
      [left, right],
      [low, high, 0.35],
    ]) {
      await expect(async () => {
        await drag(...stroke);
        expect(await pushed()).toBeGreaterThan(0.5);
      }).toPass();
      expect(await scrolled()).toBe(start);
      await figure.call("reset");
    }
    await drag(low, high);
    await expect.poll(scrolled).toBeGreaterThan(start);
    expect(await pushed()).toBeLessThan(0.05);
  });
});
