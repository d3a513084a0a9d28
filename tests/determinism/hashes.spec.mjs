import { expect, test } from "@playwright/test";
import { HINT, PIN_FILE, readJson, SCENES, UNTIL } from "./scenes.mjs";

for (const threads of [1, 2, 4]) {
  test(`the pinned hashes hold in the browser on ${threads} threads`, async ({ page }) => {
    await page.goto("/tests/api/blank.html");
    for (const [name, file] of Object.entries(SCENES)) {
      const result = await page.evaluate(
        async ([scene, threads, until]) => {
          const { createSimulation } = await import("/pkg/index.js");
          const sim = await createSimulation(scene, {}, { threads });
          sim.advance(until);
          return { threads: sim.threads, hash: sim.stateHash() };
        },
        [readJson(file), threads, UNTIL],
      );
      expect(result, `${name}. ${HINT}`).toEqual({ threads, hash: readJson(PIN_FILE)[name] });
    }
  });
}
