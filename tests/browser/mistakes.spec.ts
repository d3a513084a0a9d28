import { expect, test } from "./figure.ts";

test("each switch makes its mistake, and takes it back", async ({ figure, page }) => {
  await figure.open("#pressure", { paused: true });
  const places = { "no-clamp": "pressure", "one-sided": "pressure-pairs", "no-viscosity": "viscosity-calm" };
  for (const [name, scene] of Object.entries(places)) {
    await figure.scrollTo(scene);
    const toggle = page.locator(`.current [data-switch=${name}] input`);
    const settings = await figure.get("settings");
    const energy = async () => {
      await figure.call("reset");
      await figure.call("advance", 0.08);
      return (await figure.stats()).energy.kinetic;
    };
    const sound = await energy();
    await toggle.check();
    await expect.poll(() => figure.get("settings")).not.toEqual(settings);
    expect(await energy(), name).not.toBe(sound);
    await toggle.uncheck();
    await expect.poll(() => figure.get("settings")).toEqual(settings);
    expect(await energy(), name).toBe(sound);
  }
});

test("a blow-up stops the run, says why, and is mended by one tap", async ({ figure, page }) => {
  await figure.open("#viscosity");
  await figure.scrollTo("viscosity-calm");
  await figure.call("set", { gravity: [0, -5] });
  const toggle = page.locator("#viscosity [data-switch=no-viscosity] input");
  await toggle.check();
  await expect.poll(async () => (await figure.get("settings")).fluid.viscosity).toBe(0);
  const alert = figure.element.getByRole("alert");
  while (!(await alert.isVisible())) await figure.call("advance", 0.3);
  await expect(alert).toContainText("blew up, because with no viscosity");
  await figure.call("advance", 0);
  const time = await figure.time();
  await page.waitForTimeout(300);
  expect(await figure.time()).toBe(time);

  await page.getByRole("button", { name: "Mend it" }).click();
  await expect(figure.element.getByRole("alert")).toBeHidden();
  await expect(toggle).not.toBeChecked();
  await figure.moves();
  expect(await figure.get("settings")).toMatchObject({ gravity: [0, -5], fluid: { viscosity: 0.02 } });
});

test("the solver's own verdict stops it too, and turning the switch off starts it again", async ({ figure }) => {
  await figure.open("#density", { paused: true });
  await figure.call("set", { solver: { stepScale: 8 } });
  await expect(figure.call("advance", 30)).rejects.toThrow(/blew up/);
  await expect(figure.element.getByRole("alert")).toContainText("the step was too long");
  await figure.call("set", { solver: { stepScale: 1 } });
  await expect(figure.element.getByRole("alert")).toBeHidden();
  await figure.call("advance", 0.2);
  expect((await figure.stats()).maxSpeed).toBeLessThan(3);
});
