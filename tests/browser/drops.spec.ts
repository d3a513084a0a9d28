import { expect, test } from "./figure.ts";
import { isBlue, picture } from "./picture.ts";

test.use({ viewport: { width: 720, height: 450 } });

const kept = async (plot, name) =>
  Number.parseFloat(await plot.locator(".plot-entry", { hasText: name }).locator("b").innerText());

test("Müller's drop winds down beside Monaghan's, in 2D and 3D, and faster when thicker @plain", async ({
  figure,
  page,
}) => {
  await figure.open("#drops", { paused: true, count: 500 });
  const spinDown = async (module) => {
    const plot = page.locator(`[data-module=${module}]`);
    await expect(plot.locator("canvas")).toBeAttached();
    await figure.call("advance", 1.5);
    await expect.poll(() => kept(plot, "Müller")).toBeLessThan(85);
    expect(await kept(plot, "Monaghan")).toBe(100);
    expect((await picture(figure)).share(isBlue)).toBeGreaterThan(0.03);
    return kept(plot, "Müller");
  };
  await expect(figure.element.locator(".labels span")).toHaveText([/Müller/, /Monaghan/]);
  const thin = await spinDown("spin-plot");
  await page.locator("#drops").getByRole("radio", { name: "0.01", exact: true }).dispatchEvent("click");
  await expect.poll(() => figure.time()).toBe(0);
  expect(await spinDown("spin-plot")).toBeLessThan(thin - 10);

  await figure.scrollTo("drops-spin-3d");
  await spinDown("ball-plot");
});

test("drops collide and merge, as particles in 2D and as water in 3D @plain", async ({ figure, page }) => {
  await figure.open("#drops", { paused: true, count: 800 });
  for (const scene of ["drops-collide", "drops-collide-3d"]) {
    await figure.scrollTo(scene);
    expect(await figure.get("water")).toBe(scene.endsWith("3d"));
    const apart = await picture(figure);
    const middle = (shot) =>
      [0.48, 0.5, 0.52].some((across) => [0.49, 0.5, 0.51].some((down) => isBlue(shot.at(across, down))));
    expect(middle(apart)).toBe(false);
    await figure.call("advance", 0.9);
    await expect.poll(async () => middle(await picture(figure))).toBe(true);
    if (scene === "drops-collide") {
      const [start, now] = await page.locator("[data-module=collision] b").allInnerTexts();
      expect(Number.parseFloat(now) / Number.parseFloat(start)).toBeCloseTo(1, 2);
    }
  }
  await page.locator("#drops").getByRole("radio", { name: "Strong" }).last().dispatchEvent("click");
  await expect.poll(async () => [(await figure.get("settings")).fluid.cohesion, await figure.time()]).toEqual([80, 0]);
});
