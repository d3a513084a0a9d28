import { launchOptions } from "../../scripts/chromium.mjs";
import { expect, test } from "./figure.ts";

// The adapter is a program on the CPU, so the scenes are small. The physics is held to the CPU's in Rust.
const options = launchOptions();
test.use({
  launchOptions: { ...options, args: [...options.args, "--enable-unsafe-webgpu"] },
  viewport: { width: 800, height: 500 },
});

const aside = (figure) => figure.element.locator(".aside");
const readout = (figure) => figure.element.locator(".readout");

/** Returns the instruments once the change has been made. */
const runOn = (figure, engine) =>
  figure.element.evaluate(async (fluid, engine) => {
    fluid.setAttribute("engine", engine);
    await fluid.ready;
    return fluid.stats;
  }, engine);

/** The addresses of the GPU's code, as they are fetched. */
function watchGpuCode(page) {
  const fetched = [];
  page.context().on("request", (request) => /\/gpu[^/]*\.wasm/.test(request.url()) && fetched.push(request.url()));
  return fetched;
}

test("the GPU takes over a run, draws it, is stirred and changed, in 2D and 3D, and hands it back", async ({
  figure,
  page,
}) => {
  // WebGPU reports a bad shader or call as a warning.
  page.on("console", (message) => /WGSL|Invalid|validat/.test(message.text()) && figure.errors.push(message.text()));
  await figure.open("#zero-g", { paused: true, count: 250 });
  await figure.call("step", 5);
  const { count, time } = await figure.stats();
  expect(await runOn(figure, "gpu")).toMatchObject({ engine: "gpu", count, time });
  await expect(readout(figure)).toContainText("particles · GPU");

  // Nothing else can push the weightless drop, so any momentum is the cursor's, and then gravity's.
  const momentum = async (axis) => (await figure.stats()).momentum[axis];
  await figure.call("play");
  const [from, to] = [await figure.at(0.4, 0.5), await figure.at(0.6, 0.5)];
  const stir = async () => {
    await page.mouse.move(5, from.y);
    await page.mouse.move(from.x, from.y);
    await page.mouse.move(to.x, to.y, { steps: 10 });
    return Math.abs(await momentum(0));
  };
  await expect.poll(stir).toBeGreaterThan(0.1);
  await page.mouse.move(5, 5);
  await figure.call("pause");
  await figure.call("reset");
  await figure.call("set", { gravity: [0, -10] });
  await figure.call("advance", 0.05);
  const fallen = await figure.stats();
  expect(fallen.engine).toBe("gpu");
  expect(fallen.momentum[1] / (-10 * fallen.time * fallen.mass)).toBeCloseTo(1, 1);

  await figure.call("load", "three-d", { count: 216 });
  const before = await figure.pixels();
  await figure.call("advance", 0.15);
  expect((await figure.pixels()).y).toBeGreaterThan(before.y + 0.02);
  const onGpu = await figure.stats();
  expect(onGpu.engine).toBe("gpu");

  expect(await runOn(figure, "cpu")).toMatchObject({ engine: "cpu", time: onGpu.time, energy: onGpu.energy });
  await figure.call("step", 3);
  expect((await figure.stats()).steps).toBe(onGpu.steps + 3);
  await expect(aside(figure)).toBeEmpty();
  await figure.call("share");
  await expect(page.getByRole("dialog").getByText("has used the GPU")).toBeVisible();
});

test("on a software adapter the chapter fetches no GPU code until its race or switch is used", async ({
  figure,
  page,
}) => {
  const fetched = watchGpuCode(page);
  await figure.open("#gpu", { paused: true, count: 300 });
  const race = page.locator("[data-module=engines]");
  await race.evaluate((slot) => slot.scrollIntoView({ block: "center" }));
  await expect(race).toContainText("imitated in software");
  await figure.call("step", 2);
  expect([await figure.get("engine"), (await figure.stats()).engine]).toEqual(["auto", "cpu"]);
  expect(fetched).toEqual([]);

  await race.getByRole("button", { name: "Start the race" }).click();
  await expect(race.locator("b")).toHaveText(Array(3).fill(/^[\d.]+ million$/));
  await expect(race.locator(".winner")).toHaveCSS("--length", "1");
  await expect(race).toContainText("says nothing of a real one");
  expect(fetched).toHaveLength(1);

  await page.locator("#gpu").getByRole("radio", { name: "GPU" }).check();
  await expect(page.locator("[data-module=engine]")).toContainText("Now on the GPU");
  await figure.call("share");
  const field = (name) => page.getByRole("dialog").locator(`[name=${name}]`);
  await expect(field("script")).toHaveValue(/scene="gpu" engine="gpu"/);
  await expect(field("iframe")).toHaveValue(/embed\.html\?engine=gpu#gpu/);
  await page.keyboard.press("Escape");

  await figure.scrollTo("validation");
  expect([await figure.get("engine"), (await figure.stats()).engine]).toEqual(["cpu", "cpu"]);
});

test("with no WebGPU the run goes on with a notice, and the CPU races alone @plain", async ({ figure, page }) => {
  const fetched = watchGpuCode(page);
  await figure.open("#gpu", { paused: true, count: 300 });
  await figure.inWorker(() => delete WorkerNavigator.prototype.gpu);
  await page.evaluate(() => delete Navigator.prototype.gpu);
  const race = page.locator("[data-module=engines]");
  await race.evaluate((slot) => slot.scrollIntoView({ block: "center" }));
  await expect(race.locator("b")).toHaveText([/million/, "cannot run here", "cannot run here"]);
  await expect(race).toContainText(/one thread.*no WebGPU/);
  await expect(aside(figure)).toBeEmpty();

  expect((await runOn(figure, "gpu")).engine).toBe("cpu");
  await expect(aside(figure)).toHaveText(/no WebGPU, so the fluid runs on the CPU/);
  await figure.call("step", 2);
  expect(fetched).toEqual([]);

  await runOn(figure, "abacus");
  await expect(figure.element.getByRole("alert")).toContainText('engine must be auto, cpu or gpu, not "abacus"');
  await expect(figure.element.evaluate((fluid) => Object.assign(fluid, { engine: 3 }))).rejects.toThrow(/not 3/);
  await figure.call("step", 2);
  expect([await figure.get("engine"), (await figure.stats()).steps]).toEqual(["gpu", 4]);
});

test("a lost device, or too small a buffer limit, leaves the sandbox's run whole on the CPU", async ({
  figure,
  page,
}) => {
  await figure.open("#sandbox", { paused: true, count: 300 });
  await figure.inWorker(() => {
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = async function (wanted) {
      globalThis.device = await requestDevice.call(this, wanted);
      return device;
    };
  });
  await page.locator(".sandbox").getByRole("radio", { name: "GPU" }).check();
  await expect(page.locator(".sandbox .status")).toContainText("does not repeat");
  await figure.call("step", 5);
  const { count, engine } = await figure.stats();
  expect(engine).toBe("gpu");

  await figure.inWorker(() => device.destroy());
  await figure.call("step", 5);
  expect(await figure.stats()).toMatchObject({ engine: "cpu", count, steps: 10 });
  await expect(aside(figure)).toHaveText(/GPU stopped working, so the fluid runs on the CPU/);

  await figure.inWorker(() => {
    Object.defineProperty(GPUSupportedLimits.prototype, "maxStorageBufferBindingSize", { get: () => 4096 });
  });
  await runOn(figure, "cpu");
  await runOn(figure, "gpu");
  await figure.call("step", 5);
  expect(await figure.stats()).toMatchObject({ engine: "cpu", count, steps: 15 });
  await expect(aside(figure)).toHaveText(/this GPU allows 4 kB, so the fluid runs on the CPU/);
  expect((await figure.pixels()).blue).toBeGreaterThan(0.05);
});

test("auto takes a real adapter only if it is the faster, and keeps its panes on one clock", async ({ figure }) => {
  await figure.open("#viscosity", { paused: true, count: 200 });
  await figure.inWorker(() =>
    Object.defineProperty(GPUAdapterInfo.prototype, "isFallbackAdapter", { get: () => false }),
  );
  expect((await runOn(figure, "auto")).engine).toBe("cpu");

  // By the engine's clock, each step on the CPU now takes an hour.
  await figure.inWorker(async () => {
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    const { prototype } = (await import(loaded.find((url) => /(simd|threads)[^/]*\.js$/.test(url)))).Figure;
    const [{ step }, now] = [prototype, performance.now.bind(performance)];
    let delay = 0;
    performance.now = () => now() + delay;
    prototype.step = function (steps) {
      delay += 3_600_000 * steps;
      step.call(this, steps);
    };
  });
  await figure.call("reset");
  await figure.call("advance", 0.02);
  const { engine, panes, step } = await figure.stats();
  expect(engine).toBe("gpu");
  expect(panes[0].time).toBeGreaterThanOrEqual(0.02);
  expect(Math.abs(panes[1].time - panes[0].time)).toBeLessThan(2 * Math.max(step, ...panes.map((pane) => pane.step)));
});
