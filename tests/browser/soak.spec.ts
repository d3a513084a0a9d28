import { expect, test } from "./figure.ts";

/** `npm run soak` sets this. Without it there is one lap. */
const MINUTES = Number(process.env.SOAK_MINUTES ?? 0);

// Nothing here looks at the picture, and drawing it in software is most of the work.
test.use({ viewport: { width: 640, height: 360 }, deviceScaleFactor: 0.5 });

/** What the solver holds, and what the page does once its garbage is collected. */
async function memoryOf(figure, devtools) {
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  return { wasmBytes: (await figure.stats()).memory, heapBytes: usedSize, nodes, listeners: jsEventListeners };
}

function expectLevel(before, after) {
  for (const kind in after) expect.soft(after[kind], kind).toBeLessThanOrEqual(1.05 * before[kind]);
}

test("every scene of the story runs with a clean console, and memory levels off", async ({ figure, page }) => {
  test.setTimeout((MINUTES + 5) * 60_000);
  await figure.open("", { count: MINUTES > 0 ? 1000 : 250 });
  const devtools = await page.context().newCDPSession(page);
  const places = await page.locator("[data-scene]").evaluateAll((all) => all.map(({ dataset }) => dataset.scene));
  const scenes = new Set(places);
  const laps = [];
  const end = Date.now() + MINUTES * 60_000;
  do {
    for (const scene of scenes) {
      await figure.scrollTo(scene);
      await expect
        .poll(async () => (await figure.stats()).steps, { intervals: [50], message: scene })
        .toBeGreaterThan(0);
      // Some scenes go on to make a mistake on purpose.
      await expect(figure.element.getByRole("alert").filter({ hasNotText: "Mend it" }), scene).toBeHidden();
    }
    laps.push(await memoryOf(figure, devtools));
    if (MINUTES > 0) console.log(`Lap ${laps.length}, of ${scenes.size} scenes:`, JSON.stringify(laps.at(-1)));
  } while (Date.now() < end);
  if (laps.length >= 4) expectLevel(laps[laps.length >> 1], laps.at(-1));
});

test("the sandbox, which is built anew on each visit, leaves nothing behind", async ({ figure, page }) => {
  await figure.open("#density", { paused: true, count: 200 });
  const devtools = await page.context().newCDPSession(page);
  const visit = async () => {
    await figure.scrollTo("density");
    await figure.scrollTo("sandbox");
    await expect(page.locator(".sandbox:not([inert])[aria-busy=false] canvas")).toBeAttached();
    const { nodes, listeners } = await memoryOf(figure, devtools);
    return { nodes, listeners };
  };
  const [, second, third] = [await visit(), await visit(), await visit()];
  expectLevel(second, third);
});
