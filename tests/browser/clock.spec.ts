import { expect, test } from "./figure.ts";

const SPEED = 0.3;

/** Gives the worker a display that the test ticks by hand, and a solver that never runs out of time. */
function takeOverFrames() {
  Date.now = () => 0;
  let [waiting, now] = [[], 1e6];
  self.requestAnimationFrame = (callback) => waiting.push(callback);
  self.framesWanted = () => waiting.length;
  self.tick = (frames, gap) => {
    for (let frame = 0; frame < frames; frame++) {
      now += gap;
      for (const callback of waiting.splice(0)) callback(now);
    }
  };
}

async function openByHand(figure) {
  await figure.open("#density", { paused: true, count: 200 });
  await figure.inWorker(takeOverFrames);
  await figure.call("play");
  await expect.poll(() => figure.inWorker(() => framesWanted())).toBe(1);
  const tick = async (frames, gap) => {
    await figure.inWorker(([frames, gap]) => tick(frames, gap), [frames, gap]);
    await figure.call("advance", 0);
    return figure.time();
  };
  return tick;
}

test.use({ viewport: { width: 480, height: 300 } });

test("displays at 30, 60, 144 and 240 Hz show the same simulated time each second @plain", async ({ figure }) => {
  const tick = await openByHand(figure);
  let before = await tick(1, 0);
  for (const hertz of [30, 60, 144, 240]) {
    const after = await tick(hertz, 1000 / hertz);
    expect(Math.abs((after - before) / SPEED - 1), `${hertz} Hz`).toBeLessThan(0.02);
    before = after;
  }
  await figure.page.keyboard.press("s");
  await figure.call("advance", 0);
  before = await tick(1, 0);
  expect(((await tick(60, 1000 / 20)) - before) / (3 * SPEED)).toBeCloseTo(0.2, 2);
});

test("hidden or paused, it does no work and does not catch up @plain", async ({ figure, page }) => {
  const tick = await openByHand(figure);
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  for (const stop of [hide, (stopped) => figure.call(stopped ? "pause" : "play")]) {
    const before = await tick(5, 16);
    await stop(true);
    await figure.call("advance", 0);
    // In one go, because a late resize or change of colour in between would rightly ask for a frame.
    const stillWanted = await figure.inWorker(() => {
      self.tick(30, 100);
      return framesWanted();
    });
    expect(stillWanted).toBe(0);
    expect(await tick(1, 600_000)).toBe(before);
    await stop(false);
    await figure.call("advance", 0);
    await tick(1, 600_000);
    const gained = (await tick(5, 16)) - before;
    expect(gained).toBeGreaterThan(0.01);
    expect(gained).toBeLessThan(0.03);
  }
});

test("a device that falls behind slows down, and says why", async ({ figure }) => {
  await figure.open("#density", { count: 20_000 });
  await figure.call("set", { fluid: { viscosity: 50 } });
  await expect(figure.element.locator(".readout")).toContainText(/Slowed to .* by high viscosity/);
  const { step, bounds } = await figure.stats();
  expect(step).toBe(bounds.viscous);
  await figure.call("pause");
});
