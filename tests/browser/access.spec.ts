import { readdirSync } from "node:fs";
import { violations } from "./axe.ts";
import { CHAPTERS, expect, test } from "./figure.ts";

for (const [colorScheme, viewport] of [
  ["light", { width: 1100, height: 700 }],
  ["dark", { width: 390, height: 844 }],
]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme, viewport, reducedMotion: "reduce" });

    test("axe finds nothing at WCAG AA", async ({ figure, page }) => {
      await figure.open("#density", { paused: true });
      expect(await violations(page.locator("html"))).toEqual([]);
      await page.getByRole("button", { name: "Parameters" }).click();
      expect(await violations(figure.element)).toEqual([]);
      await page.keyboard.press("i");
      await figure.element.getByRole("radio", { name: "Motion" }).check();
      expect(await violations(figure.element)).toEqual([]);
    });
  });
}

test("with reduced motion each scene is a described still from its action, until played", async ({ figure, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await figure.open("", { count: 300 });
  for (const name of CHAPTERS) {
    await figure.scrollTo(name);
    expect(await figure.time(), name).toBeGreaterThan(0.2);
    expect(await figure.get("paused")).toBe(true);
    await expect(figure.surface).toHaveAttribute("aria-label", /\w+ .{50,}\./);
  }
  await page.getByRole("button", { name: "Pause" }).click();
  await figure.moves();
});

test("every later scene, too, has a description and a still from before its replay", async () => {
  for (const file of readdirSync("www/views/scenes")) {
    const { default: first, others } = await import(`../../www/views/scenes/${file}`);
    for (const [name, { description, still, replay }] of Object.entries({ [file]: first, ...others })) {
      expect.soft(description, name).toMatch(/^.{30,}\.$/);
      expect.soft(still, name).toBeGreaterThan(0);
      expect.soft(still, name).toBeLessThan(replay ?? Number.POSITIVE_INFINITY);
    }
  }
});

test("Tab reaches the figure, its buttons and the text's controls, which speak their units", async ({
  figure,
  page,
}) => {
  await figure.open("", { paused: true, count: 200 });
  const focused = () =>
    page.evaluate(() => {
      const part = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
      return part.ariaLabel ?? part.textContent;
    });
  const reached = [];
  while (reached.at(-1) !== "Gravity" && reached.length < 60) {
    await page.keyboard.press("Tab");
    reached.push(await focused());
  }
  const wanted = ["Smoothing", expect.stringContaining("water collapses"), "Pause", "Inspect a particle", "Parameters"];
  expect(reached).toEqual(expect.arrayContaining(wanted));
  const slider = page.locator("#intro").getByRole("slider");
  await expect(slider).toBeInViewport();
  await page.keyboard.press("End");
  await expect(slider).toHaveAttribute("aria-valuetext", "25 metres per second squared");
  await expect.poll(async () => (await figure.get("settings")).gravity).toEqual([0, -25]);
});
