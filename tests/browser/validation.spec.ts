import { others as views } from "../../www/views/scenes/validation.ts";
import { expect, test } from "./figure.ts";

test.use({ viewport: { width: 800, height: 560 } });

const STILL = { paused: true, count: null };

test("the still tank's scatter collapses with the modern method", async ({ figure, page }) => {
  await figure.open("#validation", STILL);
  await figure.call("advance", 1);
  await expect.poll(() => figure.errorIn("tank-plot")).toBeGreaterThan(5);
  await page.getByRole("switch", { name: "Use the modern method" }).check();
  await expect.poll(() => figure.time()).toBe(0);
  await figure.call("advance", 0.3);
  await expect.poll(() => figure.errorIn("tank-plot")).toBeLessThan(1);

  // The answer follows a change of gravity, from a fresh start.
  await figure.call("set", { gravity: [0, -3] });
  await expect.poll(() => figure.time()).toBe(0);
  expect((await figure.call("call", "verdict", [])).comparison.answer[1][1]).toBeCloseTo(3000, 0);
});

test("each case in the text is drawn over its answer, with its error", async ({ figure, page }) => {
  await figure.open("#validation", { paused: true, count: 800 });
  const cases = [
    ["channel", "channel-plot", 0.3, "The exact series"],
    ["wave", "wave-plot", 1.4, "Linear wave theory"],
    ["ellipse", "ellipse-plot", 0.005, "The exact solution"],
    ["dam-break", "front-plot", 0.12, "Martin and Moyce"],
  ];
  for (const [name, slot, seconds, source] of cases) {
    await figure.scrollTo(`validation-${name}`);
    await figure.call("advance", seconds);
    await expect(page.locator(`[data-module=${slot}]`)).toContainText(source);
    await expect.poll(() => figure.errorIn(slot), name).toBeLessThan(10);
    expect((await figure.pixels()).all, name).toBeGreaterThan(0.02);
  }

  await figure.scrollTo("validation-ellipse");
  await page.locator("#validation").getByRole("slider").press("Home");
  await expect.poll(async () => (await figure.stats()).count).toBeLessThan(250);
});

test("every case can be picked, and runs for as long as its marks need", async ({ figure, page }) => {
  await figure.open("#validation", { paused: true, count: 500 });
  await figure.scrollTo("validation-violent");
  const picker = page.getByRole("combobox", { name: "Case" });
  await expect(picker.locator("option")).toHaveCount(Object.keys(views).length);
  for (const [name, view] of Object.entries(views)) {
    await picker.selectOption(name);
    await figure.ready();
    await figure.call("step", 1);
    const { progress, scores } = await figure.call("call", "verdict", []);
    const replayOverDuration = (view.replay * progress) / (await figure.time());
    expect(replayOverDuration, name).toBeGreaterThan(1.05);
    expect(replayOverDuration, name).toBeLessThan(1.3);
    await expect(page.locator(".scores tbody th")).toHaveText(
      scores.map(({ label }) => label),
      { ignoreCase: true },
    );
  }

  await page.getByRole("switch", { name: "Use the textbook method" }).check();
  await expect.poll(async () => (await figure.get("changes")).method).toBe("textbook");
  await picker.selectOption("validation-wave");
  await figure.ready();
  expect(await figure.get("settings")).toMatchObject({ method: "textbook", tank: [1, 0.75] });
});
