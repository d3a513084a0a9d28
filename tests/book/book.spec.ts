import { readdirSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../scripts/server.mjs";
import { root } from "../../scripts/shell.mjs";
import { violations } from "../browser/axe.ts";
import { expect, test } from "../browser/figure.ts";

const SITE = join(root, "www/dist");

// Nothing is served at the root, so an absolute address would fail.
let server: Awaited<ReturnType<typeof serve>>;
let site: string;
test.beforeAll(async () => {
  server = await serve({ "/course/sph/": SITE }, { isolated: false });
  site = `${server.url}course/sph/`;
});
test.afterAll(() => server.close());

test.describe("with the fluid still", () => {
  test.use({ reducedMotion: "reduce" });

  test("the story and the book link to each other, and the story loads none of the book", async ({ page, figure }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(`${site}?count=300`);
    await figure.ready();
    expect(requests.filter((url) => /\/book[/-]|\/search-|passages/.test(url))).toEqual([]);
    await expect(page.locator("main > section:not(:has(.in-book a))")).toHaveCount(0);

    await page.locator("#viscosity .in-book").getByRole("link", { name: "Viscosity" }).click();
    await expect(page).toHaveURL(`${site}book/viscosity.html`);
    await expect(page.locator(".listing").first()).toContainText("pub fn morris");
    await page.locator(".in-story").getByRole("link", { name: "A drop in space" }).click();
    await expect(figure.element).toHaveAttribute("scene", "zero-g");
  });

  test("an exercise's link sets it up in the sandbox", async ({ page, figure }) => {
    await page.goto(`${site}book/exercises.html`);
    const answer = page.locator('[data-check="neighbours-2d"]');
    await expect(answer).toBeHidden();
    await page.getByText("Worked answer").first().click();
    await expect(answer).toHaveText("20");
    await page.getByRole("link", { name: "The square lattice" }).click();
    await expect(page.locator("#sandbox")).toContainText("Exercise 1.");
    await expect.poll(() => figure.stats()).toMatchObject({ count: 192, neighbours: 20 });
  });
});

test("search finds the book, its source and the story, by keyboard too", async ({ page, figure: _ }) => {
  await page.goto(`${site}book/`);
  const [field, results] = [page.getByRole("searchbox"), page.locator(".results")];
  await page.keyboard.press("/");
  await page.keyboard.type("<b>zzyzx");
  await expect(results).toContainText("“<b>zzyzx”");
  await field.fill("zzyzx");
  await expect(results).toHaveText("Nothing matches “zzyzx”.");
  for (const [query, address] of [
    ["closing_rate", "viscosity.html#a-central-force"],
    ["muller 2003 interactive", "bibliography.html"],
    ["coastlines", "../#intro"],
    ["why is my water like syrup?", "explodes.html#water-moves-like-syrup"],
    ["hashng", "neighbours.html#hashing"],
  ]) {
    await field.fill(query);
    await expect(results.locator(`li:nth-child(-n + 3) a[href="${address}"]`)).toBeVisible();
  }
  await page.keyboard.press("Escape");
  await expect(results).toBeHidden();
  await field.fill("water hammer");
  await expect(results.locator("mark, b").first()).toContainText("hammer");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`${site}book/exercises.html#4-water-hammer`);
});

test("a figure runs its own scene, and loads only when it is near", async ({ page, figure }) => {
  await page.goto(`${site}book/pressure.html`, { waitUntil: "networkidle" });
  expect(page.workers()).toEqual([]);
  await figure.element.scrollIntoViewIfNeeded();
  await expect.poll(() => figure.get("settings")).toMatchObject({ tank: [0.6, 0.75] });
  await figure.moves(0.001);
  await figure.call("pause");
  expect((await figure.stats()).panes.map(({ count }) => count)).toEqual([900, 900]);
  expect((await figure.pixels()).all).toBeGreaterThan(0.1);
});

test.describe("on a phone, without the script", () => {
  test.use({ viewport: { width: 390, height: 844 } });
  test.beforeEach(({ page }) => page.route("**/book-*.js", (route) => route.abort()));

  test("every page fits, and the contents open", async ({ page }) => {
    for (const file of readdirSync(join(SITE, "book")).filter((name) => name.endsWith(".html"))) {
      await page.goto(`${site}book/${file}`);
      const tooWide = await page.evaluate(async () => {
        for (const answer of document.querySelectorAll("details")) answer.open = true;
        document.body.getBoundingClientRect();
        await document.fonts.ready;
        const boxes = [...document.querySelectorAll("html, .katex-block, pre")];
        const cut = boxes.filter((box) => box.scrollWidth > box.clientWidth + 2);
        const tables = [...document.querySelectorAll("table")].filter((table) => table.offsetWidth > 352);
        return [...cut, ...tables].map((box) => `${box.tagName}: ${box.textContent.slice(0, 60)}`);
      });
      expect.soft(tooWide, file).toEqual([]);
    }
    await page.getByRole("button", { name: "Contents" }).click();
    await page.locator("#contents").getByRole("link", { name: "Notation" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Notation");
  });

  test("axe finds nothing at WCAG AA, in either theme", async ({ page }) => {
    await page.goto(`${site}book/views.html`);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      expect(await violations(page.locator("html"))).toEqual([]);
    }
  });
});
