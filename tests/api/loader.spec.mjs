import { expect, test } from "@playwright/test";

const SCENE = { tank: [2, 1], spacing: 0.01, bodies: [{ box: { min: [0, 0], max: [0.8, 0.8] } }] };

async function runOnTwoThreads(page) {
  await page.goto("/tests/api/blank.html");
  return page.evaluate(async (scene) => {
    const { createSimulation } = await import("/pkg/index.js");
    const sim = await createSimulation(scene, {}, { threads: 2 });
    sim.step(5);
    return { threads: sim.threads, moved: sim.time > 0, shared: !(sim.field("x").buffer instanceof ArrayBuffer) };
  }, SCENE);
}

const ONE_THREAD = { threads: 1, moved: true, shared: false };

test("an isolated page gets threads", async ({ page }) => {
  expect(await runOnTwoThreads(page)).toEqual({ threads: 2, moved: true, shared: true });
});

test("a plain host that serves wasm as octet-stream gets one thread", { tag: "@plain" }, async ({ page }) => {
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }),
  );
  expect(await runOnTwoThreads(page)).toEqual(ONE_THREAD);
});

test("refused shared memory falls back to one thread", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.Memory = class {
      constructor() {
        throw new RangeError("could not allocate memory");
      }
    };
  });
  expect(await runOnTwoThreads(page)).toEqual(ONE_THREAD);
});

test("a pool worker that never loads gives way to one thread within 3 s", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.addInitScript(() => {
    window.Worker = class extends EventTarget {
      postMessage() {
        console.log("waiting for a worker");
      }
    };
  });
  const waiting = page.waitForEvent("console", (message) => message.text() === "waiting for a worker");
  const result = runOnTwoThreads(page);
  await waiting;
  // The other build is fetched well before the deadline, so that the download is not added to it.
  await Promise.all([page.waitForRequest(/simd.*\.wasm/), page.clock.runFor(1500)]);
  await page.clock.runFor(1200);
  expect(await result).toEqual(ONE_THREAD);
});

test("missing wasm is reported by name, and a later call tries again", { tag: "@plain" }, async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.goto("/tests/api/blank.html");
  const create = () =>
    page.evaluate(async (scene) => (await (await import("/pkg/index.js")).createSimulation(scene)).count, SCENE);
  await expect(create()).rejects.toThrow(/Could not load .*\.wasm: HTTP 404/);
  expect(await create()).toBe(80 * 80);
});
