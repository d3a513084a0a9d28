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
  await expect(figure.call("advance", 30)).rejects.toThrow(/blew up/);
  await expect(figure.element.getByRole("alert")).toContainText("blew up, because with no viscosity");

  await page.getByRole("button", { name: "Mend it" }).click();
  await expect(figure.element.getByRole("alert")).toBeHidden();
  await expect(toggle).not.toBeChecked();
  await figure.moves();
  expect(await figure.get("settings")).toMatchObject({ gravity: [0, -5], fluid: { viscosity: 0.02 } });
});
