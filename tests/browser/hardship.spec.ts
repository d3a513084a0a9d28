import { expect, test } from "./figure.ts";

async function expectReadable(page) {
  await page.locator("#pressure h2").scrollIntoViewIfNeeded();
  await expect(page.getByText("Water hardly compresses")).toBeVisible();
  await expect(page.locator("#pressure .katex-block").first()).toBeVisible();
  const [text, figure] = await Promise.all(
    ["#pressure h2", "sph-fluid"].map((part) => page.locator(part).boundingBox()),
  );
  expect(text.x + text.width).toBeLessThanOrEqual(figure.x);
}

function withoutWebGL() {
  for (const { prototype } of [OffscreenCanvas, globalThis.HTMLCanvasElement ?? OffscreenCanvas]) {
    const { getContext } = prototype;
    prototype.getContext = function (kind, options) {
      return kind === "webgl2" ? null : getContext.call(this, kind, options);
    };
  }
}

/** Runs a function in each worker, before the worker's own code. */
function beforeWorkers(page, work) {
  return page.addInitScript((source) => {
    const script = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
    globalThis.Worker = class extends Worker {
      constructor(url, options) {
        super(script(`import "${script(`(${source})()`)}"; import "${url}";`), options);
      }
    };
  }, String(work));
}

test("where workers have no WebGL2, the same engine runs on the main thread @both", async ({ figure, page }) => {
  await beforeWorkers(page, withoutWebGL);
  await figure.open("#density");
  await figure.moves();
  await expect.poll(() => page.workers()).toEqual([]);
  await figure.call("pause");
  expect((await figure.pixels()).blue).toBeGreaterThan(0.05);
});

test("with no WebGL2 at all, the figure says so and the text still reads", async ({ figure, page }) => {
  await beforeWorkers(page, withoutWebGL);
  await page.addInitScript(withoutWebGL);
  await page.goto("/#pressure");
  await expect(figure.element.getByRole("alert")).toContainText("needs WebGL2");
  await expectReadable(page);
});

test("with the wasm missing, the figure says so, and can try again @plain", async ({ figure, page, context }) => {
  await context.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto("/?count=600#pressure");
  await expect(figure.element.getByRole("alert")).toContainText(/cannot run here.*404/);
  await expectReadable(page);
  figure.errors.length = 0;
  await context.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await figure.ready();
  await figure.moves();
});

test.describe("with no JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the text and equations still read", async ({ page }) => {
    await page.goto("/#pressure");
    await expect(page.getByText("The live figure needs JavaScript")).toBeInViewport();
    await expectReadable(page);
  });
});

test("the same state redraws after a lost context, and after a resize, where the pointer still maps", async ({
  figure,
  page,
}) => {
  await figure.open("#density", { paused: true });
  await figure.inWorker(() => {
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      self.gl = this;
      clear.call(this, mask);
    };
  });
  await figure.call("advance", 0.4);
  const [picture, time] = [await figure.pixels(), await figure.time()];
  await figure.inWorker(() => {
    self.loser = gl.getExtension("WEBGL_lose_context");
    loser.loseContext();
    return new Promise((lost) => gl.canvas.addEventListener("webglcontextlost", () => setTimeout(lost)));
  });
  await figure.call("advance", 0);
  await figure.inWorker(() => {
    loser.restoreContext();
    return new Promise((restored) => gl.canvas.addEventListener("webglcontextrestored", () => setTimeout(restored)));
  });
  await figure.call("advance", 0);
  await expect.poll(() => figure.pixels()).toEqual(picture);

  await page.setViewportSize({ width: 500, height: 900 });
  await expect.poll(async () => (await figure.element.boundingBox()).width).toBe(500);
  await expect.poll(async () => (await figure.pixels()).blue).toBeGreaterThan(0.1);
  expect(await figure.time()).toBe(time);
  await page.keyboard.press("i");
  await expect(figure.element.locator(".ledger table")).toBeVisible();
  const { x, y } = await figure.at(0.5, 0.5);
  await page.mouse.click(x, y);
  const miss = ([x, y]) => Math.hypot(x - 0.7, y - 0.6);
  await expect.poll(async () => miss((await figure.stats()).inspection.neighbours[0].position)).toBeLessThan(0.04);
});

for (const [when, tag] of Object.entries({ playing: "", paused: " @plain" })) {
  test(`a panic in the wasm while ${when} gives a message and a restart, with the settings kept${tag}`, async ({
    figure,
  }) => {
    await figure.open("#density", { paused: when === "paused" });
    await figure.call("set", { gravity: [0, -3] });
    // The renderer `expect`s that the browser will take a new colour table.
    await figure.inWorker(() => {
      WebGL2RenderingContext.prototype.texSubImage2D = () => {
        throw new Error("refused");
      };
    });
    await figure.element.evaluate((fluid) => {
      fluid.look = { colour: { by: "speed", map: "honey", range: [0, 3] } };
    });
    await expect(figure.element.getByRole("alert")).toContainText("crashed");
    await expect.poll(() => figure.errors).toEqual([expect.stringMatching(/^panicked at src.render/)]);
    figure.errors.length = 0;
    await figure.element.getByRole("alert").getByRole("button", { name: "Start again" }).click();
    await expect(figure.element.getByRole("alert")).toBeHidden();
    await figure.call("play");
    await figure.moves();
    expect((await figure.get("settings")).gravity).toEqual([0, -3]);
  });
}

test("an engine that falls silent gives the same way out @plain", async ({ figure, page }) => {
  await page.addInitScript(() => {
    const every = setInterval;
    globalThis.setInterval = (work, gap) => every(work, gap / 10);
  });
  await figure.open("#density");
  await figure.inWorker(() => {
    self.requestAnimationFrame = () => 0;
  });
  await expect(figure.element.getByRole("alert")).toContainText("stopped answering");
  await figure.element.getByRole("alert").getByRole("button", { name: "Start again" }).click();
  await figure.ready();
  await figure.moves();
});

test("the fewest and the most particles, 50 times over, draw right and level off in memory", async ({ figure }) => {
  await figure.open("#pressure", { paused: true });
  await expect.poll(async () => (await figure.pixels()).all).toBeGreaterThan(0);
  // A frame drawn in software reaches the screen well after the reset is over.
  const first = new Map();
  for (const count of [200, 50_000]) {
    const before = await figure.pixels();
    await figure.call("reset", count);
    await expect.poll(() => figure.pixels()).not.toEqual(before);
    first.set(count, await figure.pixels());
  }
  const memory = await figure.element.evaluate(async (fluid) => {
    const sizes = [];
    // Tiny dots, because drawing in software would take most of the time.
    fluid.look = { dotSize: 0.01 };
    for (let round = 0; round < 25; round++) {
      for (const count of [200, 50_000]) await fluid.reset(count);
      sizes.push(fluid.stats.memory);
    }
    fluid.look = {};
    return sizes;
  });
  expect(memory.at(-1)).toBe(memory[12]);
  for (const [count, picture] of first) {
    await figure.call("reset", count);
    await expect.poll(() => figure.pixels()).toEqual(picture);
  }
});

test("the text shows before the wasm arrives, and does not move when it does @plain", async ({
  figure,
  page,
  context,
}) => {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await context.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.goto("/?count=300#pressure");
  await page.evaluate(() => document.fonts.ready);
  await expect(page.getByText("Water hardly compresses")).toBeInViewport();
  const layout = () =>
    page
      .locator("#pressure .prose > *, sph-fluid")
      .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
  const before = await layout();
  release();
  await figure.ready();
  await figure.moves();
  expect(await layout()).toEqual(before);
});
