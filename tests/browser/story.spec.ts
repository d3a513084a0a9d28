import { readFileSync } from "node:fs";
import { randomFrom } from "../random.ts";
import { CHAPTERS, expect, test } from "./figure.ts";

/** For each scene: a moment, and the least share of the picture that each family of colours has. */
const PICTURES = {
  intro: [0.3, { blue: 0.1 }],
  lagrangian: [0.3, { blue: 0.02 }],
  density: [0.3, { blue: 0.05, warm: 0.001 }],
  pressure: [0.5, { purple: 0.05, warm: 0.001 }],
  viscosity: [0.3, { warm: 0.04, blue: 0.03 }],
  neighbours: [0.3, { blue: 0.01, warm: 0.0003 }],
  "zero-g": [0.5, { blue: 0.01, warm: 0.0002 }],
};

test("scrolling shows each chapter's scene, legend and URL @both", async ({ figure, page }) => {
  await figure.open("", { paused: true });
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
    if (name !== "intro") await expect(figure.element.locator(".legend")).toContainText(/, (m\/s|kg\/m³|kPa|m)/);
    await expect(page.locator("nav a[aria-current]")).toHaveAttribute("href", `#${name}`);
    if (name !== "intro") expect(new URL(page.url()).hash).toBe(`#${name}`);
  }
});

test("the picture follows the fluid as the dam breaks", async ({ figure }) => {
  await figure.open("#pressure", { paused: true });
  const before = await figure.pixels();
  await figure.call("advance", 0.5);
  const after = await figure.pixels();
  expect(after.x).toBeGreaterThan(before.x + 0.1);
  expect(after.y).toBeGreaterThan(before.y + 0.05);
});

test("every control in the text changes the fluid @both", async ({ figure, page }) => {
  await figure.open("", { paused: true });
  const energyAfterRun = async () => {
    await figure.call("reset");
    await figure.call("advance", 0.15);
    return (await figure.stats()).energy.kinetic;
  };
  for (const name of CHAPTERS) {
    await figure.scrollTo(name);
    const sliders = await page.locator(`#${name} .slider:not([data-parameter=count]) input`).all();
    expect([1, 2], `${name}: controls`).toContain(sliders.length);
    for (const slider of sliders) {
      await slider.focus();
      const [settings, before] = [await figure.get("settings"), await energyAfterRun()];
      await slider.press("End");
      await expect.poll(() => figure.get("settings")).not.toEqual(settings);
      expect(Math.abs((await energyAfterRun()) / before - 1), name).toBeGreaterThan(1e-3);
    }
  }
});

test("the neighbour count in the text is far below all pairs, and grows with the kernel", async ({ figure, page }) => {
  await figure.open("#neighbours", { paused: true });
  const shown = async () =>
    (await page.locator("[data-module=tests] b").allTextContents()).map((text) => Number(text.replaceAll(",", "")));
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

test("three searches race, find the same pairs, and race again with more particles", async ({ figure, page }) => {
  await figure.open("#neighbours", { paused: true });
  const race = page.locator("[data-module=race]");
  await expect(race.locator("b")).toHaveText(Array(3).fill(/^[\d.]+ ms$/));
  await figure.call("advance", 0.4);
  const before = await race.locator(".outcome").textContent();
  await race.getByRole("button", { name: "Race again" }).click();
  await expect(race.locator(".outcome")).not.toHaveText(before);
  await expect(race.locator(".outcome")).toContainText(/The same [\d,]+ pairs/);
  await page.locator("#neighbours").getByRole("slider", { name: "Particles" }).press("End");
  await expect(race.locator("b")).toHaveText(["too slow to try", /ms/, /ms/]);
  await expect(race.locator(".outcome")).toContainText(/The same \d{3},\d{3} pairs/);
});

test("pointing at a term changes the figure", async ({ figure, page }) => {
  await figure.open("#lagrangian", { paused: true });
  await figure.call("advance", 0.3);
  expect((await figure.pixels()).purple).toBeLessThan(0.001);
  await page.locator("#lagrangian .katex [data-cue=pressure]").first().hover();
  await expect(figure.element.locator(".legend")).toContainText("Pressure, kPa");
  await expect.poll(async () => (await figure.pixels()).purple).toBeGreaterThan(0.03);
});

test("the figure matches the text after a reload, Back, End, an anchor and 100 random jumps", async ({
  figure,
  page,
}) => {
  await figure.open("#pressure", { paused: true, count: 300 });
  const matches = async () => {
    await figure.settle();
    const read = await page.evaluate(() => {
      const isPassed = (section) => section.querySelector("h2").getBoundingClientRect().top <= 0.55 * innerHeight;
      return [...document.querySelectorAll("section[data-scene]")].findLast(isPassed)?.id ?? "intro";
    });
    const scene = await figure.element.getAttribute("scene");
    expect(scene.startsWith(read), `${scene} beside ${read}`).toBe(true);
    return scene;
  };
  const runs = async (wanted) => {
    const scene = await matches();
    if (wanted) expect(scene).toBe(wanted);
    await figure.ready();
    const preset = JSON.parse(readFileSync(`src/scene/presets/${scene}.json`, "utf8"));
    expect((await figure.get("settings")).description).toBe(preset.description);
  };
  await runs("pressure");
  await page.locator('.index a[href="#density"]').click();
  await page.mouse.move(600, 5);
  await runs("density");
  await page.goBack();
  await runs("pressure");
  await figure.scrollTo("viscosity-calm");
  await page.reload();
  await figure.ready();
  await runs("viscosity-calm");
  await page.keyboard.press("End");
  await page.waitForFunction(() => scrollY + innerHeight >= document.documentElement.scrollHeight - 1);
  await matches();

  const random = randomFrom(7);
  for (let jump = 1; jump <= 100; jump++) {
    const share = random.between(0, 1);
    await page.evaluate((share) => scrollTo(0, 300 + share * (document.body.scrollHeight - innerHeight - 300)), share);
    await matches();
  }
  await figure.scrollTo("neighbours");
  await runs("neighbours");
});

test("slides step by arrow key and clicker, and leave the reader at the last one", async ({ figure, page }) => {
  await figure.open("#pressure", { paused: true });
  const before = await figure.element.boundingBox();
  await page.keyboard.press("f");
  await expect(page.getByRole("navigation", { name: "Slides" })).toBeVisible();
  await page.waitForFunction(() => document.fullscreenElement);
  expect((await figure.element.boundingBox()).width).toBeGreaterThan(1.15 * before.width);
  await expect(page.locator("#pressure .katex-block").first()).toBeVisible();
  await expect(page.getByText("Water hardly compresses")).toBeHidden();

  await page.keyboard.press("ArrowRight");
  await expect(figure.element).toHaveAttribute("scene", "pressure-pairs");
  await page.keyboard.press("PageUp");
  await expect(figure.element).toHaveAttribute("scene", "pressure");
  await figure.ready();
  await page.getByRole("slider", { name: "Stiffness" }).press("ArrowRight");
  await expect.poll(async () => (await figure.get("settings")).fluid.soundSpeed).toBeGreaterThan(20);
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await expect(figure.element).toHaveAttribute("scene", "viscosity");

  await page.keyboard.press("Escape");
  await page.waitForFunction(() => !document.fullscreenElement);
  await expect(page.locator("#viscosity h2")).toBeInViewport();
  await expect(figure.element).toHaveAttribute("scene", "viscosity");
});
