import { expect, test } from "./figure.ts";

/** `npm run soak` sets this. Without it there is one lap. */
const MINUTES = Number(process.env.SOAK_MINUTES ?? 0);

test("every scene of the story runs with a clean console, and memory levels off", async ({ figure, page }) => {
  test.setTimeout((MINUTES + 5) * 60_000);
  await figure.open("", { count: MINUTES > 0 ? 3000 : 250 });
  const scenes = await page.locator("[data-scene]").evaluateAll((all) => all.map(({ dataset }) => dataset.scene));
  const memory = [];
  const end = Date.now() + MINUTES * 60_000;
  do {
    for (const scene of new Set(scenes)) {
      await figure.scrollTo(scene);
      await expect
        .poll(async () => (await figure.stats()).steps, { intervals: [50], message: scene })
        .toBeGreaterThan(0);
      // Some scenes go on to make a mistake on purpose.
      await expect(figure.element.getByRole("alert").filter({ hasNotText: "Mend it" }), scene).toBeHidden();
    }
    memory.push((await figure.stats()).memory);
  } while (Date.now() < end);
  if (memory.length < 4) return;
  console.log(
    `${memory.length} laps. Megabytes after each: ${memory.map((bytes) => (bytes / 1e6).toFixed(1)).join(" ")}`,
  );
  expect(memory.at(-1)).toBeLessThanOrEqual(1.05 * memory[memory.length >> 1]);
});
