import { expect, test } from "./figure.ts";

const number = (text) => Number(text.replaceAll(",", "").replace("−", "-"));

/** The ledger's rows of one kind, as the reader sees them. */
async function rows(figure, kind) {
  const texts = await figure.element
    .locator(`.ledger tr.${kind}`)
    .evaluateAll((all) => all.map((row) => Array.from(row.querySelectorAll("td"), (cell) => cell.textContent)));
  return texts.map((cells) => cells.map(number));
}

const volume = { tank: [1, 1, 1], spacing: 0.1, bodies: [{ box: { min: [0, 0, 0], max: [0.6, 0.6, 1] } }] };

test("in each method and dimension, the numbers shown add up to the solver's", async ({ figure, page }) => {
  await figure.open("#density", { paused: true });
  await page.locator("#density").getByRole("button", { name: "inspect a particle" }).click();
  await expect(figure.element.getByRole("radio", { name: "Density" })).toBeChecked();
  for (const scene of ["density", "viscosity", "intro", "zero-g", volume]) {
    await figure.call("load", scene);
    await figure.call("advance", 0.3);
    for (const equation of ["Density", "Pressure", "Viscosity", "Motion"]) {
      await figure.element.getByRole("radio", { name: equation }).check();
      const [terms, [sum], [solvers]] = await Promise.all(["term", "sum", "solver"].map((kind) => rows(figure, kind)));
      expect(terms.length).toBeGreaterThanOrEqual(3);
      for (const [axis, total] of sum.entries()) {
        const rounding = equation === "Density" ? 0.35 : 0.035;
        const added = terms.reduce((all, term) => all + term[axis], 0);
        expect(Math.abs(added - total), `${scene}: ${equation}`).toBeLessThan(rounding);
        if (solvers) expect(Math.abs(solvers[axis] - total), `${scene}: ${equation}`).toBeLessThan(rounding);
      }
    }
    const { inspection } = await figure.stats();
    await expect(figure.element.locator(".lens .spot")).toHaveCount(inspection.neighbours.length);
  }
});

test("a tap picks the particle under it, and does not splash", async ({ figure, page }) => {
  await figure.open("#density");
  await page.keyboard.press("i");
  await expect(figure.element.locator(".ledger table")).toBeVisible();
  expect(await figure.get("paused")).toBe(true);
  await figure.call("reset");
  const { energy } = await figure.stats();
  const place = async () => (await figure.stats()).inspection?.neighbours[0].position ?? [];
  const { x, y } = await figure.at(0.5, 0.5);
  await page.mouse.click(x, y);
  // The middle of the picture is the middle of the tank.
  await expect.poll(async () => Math.hypot((await place())[0] - 0.7, (await place())[1] - 0.6)).toBeLessThan(0.04);
  expect((await figure.stats()).energy).toEqual(energy);

  await figure.element.getByRole("radio", { name: "Pressure" }).check();
  const line = await figure.element.locator(".formula").first().textContent();
  const [c, density, rest, pressure] = /([\d.]+)² × \(([\d,.]+) − ([\d,]+)\)\) = ([\d,]+) Pa/
    .exec(line)
    .slice(1)
    .map(number);
  expect(Math.abs(c * c * (density - rest) - pressure)).toBeLessThan(0.005 * c * c + 1);

  await page.keyboard.press("Escape");
  await expect(figure.element.locator(".inspector")).toBeHidden();
  await figure.moves();
});
