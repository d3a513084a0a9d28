import { test as base, expect } from "@playwright/test";

export const CHAPTERS = ["intro", "lagrangian", "density", "pressure", "viscosity", "neighbours", "zero-g"];

/** The story's figure, driven as a reader or a script would drive it. */
class Figure {
  constructor(page) {
    this.page = page;
    this.element = page.locator("sph-fluid");
    this.surface = this.element.locator(".surface");
  }

  /** With few particles, so that it is the same on any machine. `count: null` lets the page choose. */
  async open(hash = "", { count = 600, paused = false } = {}) {
    if (paused) {
      await this.page.addInitScript(() => {
        const pause = () => document.querySelector("sph-fluid")?.setAttribute("paused", "");
        document.addEventListener("readystatechange", pause, { once: true });
      });
    }
    await this.page.goto(`/${count === null ? "" : `?count=${count}`}${hash}`);
    await this.ready();
  }

  /** Runs a function in the engine's worker. */
  async inWorker(work, argument) {
    for (const worker of this.page.workers()) {
      if (await worker.evaluate(() => self.name === "meniscus")) return worker.evaluate(work, argument);
    }
    throw new Error("The engine has no worker.");
  }

  async time() {
    return (await this.stats()).time;
  }

  /** Waits until the fluid has moved on by itself. */
  async moves(seconds = 0.01) {
    const from = await this.time();
    await expect.poll(async () => Math.abs((await this.time()) - from)).toBeGreaterThan(seconds);
  }

  async ready() {
    await this.page.evaluate(() => customElements.whenDefined("sph-fluid"));
    await this.element.evaluate((fluid) => fluid.ready);
  }

  /** To a chapter, or to the beat that shows a scene. */
  async scrollTo(name) {
    await this.page
      .locator(`[data-scene="${name}"]`)
      .first()
      .evaluate((place) => place.scrollIntoView());
    await expect(this.element).toHaveAttribute("scene", name);
    await this.ready();
  }

  call(method, ...args) {
    return this.element.evaluate((fluid, [method, args]) => fluid[method](...args), [method, args]);
  }

  get(property) {
    return this.element.evaluate((fluid, property) => fluid[property], property);
  }

  stats() {
    return this.get("stats");
  }

  /** The page position of a point given in shares of the picture, from its top left. */
  async at(across, down) {
    const box = await this.surface.boundingBox();
    return { x: box.x + across * box.width, y: box.y + down * box.height };
  }

  /** The share of the picture in each family of strong colours, and the centre of them all. */
  async pixels() {
    await expect(this.element.locator("canvas")).toHaveCSS("opacity", "1");
    const png = await this.page.screenshot({ clip: await this.surface.boundingBox() });
    return this.page.evaluate(async (base64) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, width, height);
      const found = { blue: 0, purple: 0, warm: 0, green: 0, all: 0, x: 0, y: 0 };
      for (let i = 0; i < width * height; i++) {
        const [r, g, b] = [data[4 * i], data[4 * i + 1], data[4 * i + 2]];
        if (Math.max(r, g, b) - Math.min(r, g, b) < 45) continue;
        found[g < r && g < b ? "purple" : b >= g && b > r ? "blue" : r > g ? "warm" : "green"] += 1;
        found.all += 1;
        found.x += (i % width) / width;
        found.y += i / width / height;
      }
      const shares = Object.entries(found).map(([key, sum]) => [
        key,
        sum / (key.length > 1 ? width * height : found.all),
      ]);
      return Object.fromEntries(shares);
    }, png.toString("base64"));
  }
}

/** Every test also fails on anything that the page logs as an error. */
export const test = base.extend({
  // Small, because it is drawn in software.
  viewport: { width: 960, height: 600 },
  figure: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(Object.assign(new Figure(page), { errors }));
    expect(errors).toEqual([]);
  },
});

export { expect };
