import { expect, test } from "./figure.ts";

test.use({ viewport: { width: 1000, height: 700 } });

test("the colour field finds the surface, and each beat draws more of it", async ({ figure, page }) => {
  await figure.open("#surface-tension", { paused: true, count: null });
  await expect(figure.element.locator(".legend")).toContainText("Colour field");
  await expect(page.locator("[data-module=colour-plot] canvas")).toBeVisible();
  expect((await figure.pixels()).warm).toBeLessThan(1e-4);

  await figure.reveal("#surface-tension [data-beat=normals]");
  const share = async () =>
    Number(await page.locator("[data-live=atSurface]").textContent()) / (await figure.stats()).count;
  await expect.poll(share).toBeGreaterThan(0.1);
  expect(await share()).toBeLessThan(0.4);
  await expect.poll(async () => (await figure.pixels()).warm).toBeGreaterThan(0.005);

  await figure.reveal("#surface-tension [data-beat=bend]");
  await expect.poll(async () => (await figure.pixels()).warm).toBeLessThan(0.005);
  expect((await figure.pixels()).warm).toBeGreaterThan(2e-4);
});

test("the drops are drawn over Laplace's and Rayleigh's answers", async ({ figure, page }) => {
  await figure.open("#surface-tension", { paused: true, count: 900 });
  await figure.scrollTo("surface-tension-square");
  await figure.call("advance", 0.15);
  await expect.poll(() => figure.errorIn("laplace-plot")).toBeLessThan(10);

  await figure.scrollTo("surface-tension-wobble");
  await page.getByRole("radio", { name: "0.288" }).check();
  await expect.poll(async () => (await figure.get("changes")).fluid?.surfaceTension).toBe(0.288);
  await figure.call("reset");
  // Only at the higher tension is there a whole period by now.
  await figure.call("advance", 0.07);
  await expect.poll(() => figure.errorIn("rayleigh-plot")).toBeLessThan(10);
  await expect(page.locator("[data-module=rayleigh-plot]")).toContainText("Rayleigh");
});
