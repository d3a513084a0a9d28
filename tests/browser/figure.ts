import { test as base, expect } from "@playwright/test";
import { picture } from "./picture.ts";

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

  ready() {
    return this.page.evaluate(async () => {
      await customElements.whenDefined("sph-fluid");
      await document.querySelector("sph-fluid").ready;
    });
  }

  /** Waits until the page has seen a scroll or a resize. */
  settle() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** Scrolls to the first match of a selector. */
  async reveal(selector) {
    await this.page.evaluate((selector) => document.querySelector(selector).scrollIntoView(), selector);
    await this.settle();
  }

  /** To a chapter, or to the beat that shows a scene. */
  async scrollTo(name) {
    await this.reveal(`[data-scene="${name}"]`);
    await expect(this.element).toHaveAttribute("scene", name);
    await this.ready();
  }

  // Not through a locator, which would walk the whole long page each time.
  call(method, ...args) {
    return this.page.evaluate(([method, args]) => document.querySelector("sph-fluid")[method](...args), [method, args]);
  }

  get(property) {
    return this.page.evaluate((property) => document.querySelector("sph-fluid")[property], property);
  }

  stats() {
    return this.get("stats");
  }

  /** The page position of a point given in shares of the picture, from its top left. */
  async at(across, down) {
    const box = await this.surface.boundingBox();
    return { x: box.x + across * box.width, y: box.y + down * box.height };
  }

  async pixels() {
    return (await picture(this)).families();
  }

  /** The error in the key of a slot's plot, in percent. */
  async errorIn(slot) {
    const note = await this.page.locator(`[data-module=${slot}] .plot-note`).first().textContent();
    return Number.parseFloat(note.replace("error", ""));
  }
}

/** Every test also fails on anything that the page logs as an error, or as deprecated. */
export const test = base.extend({
  // Small, because it is drawn in software.
  viewport: { width: 960, height: 600 },
  figure: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    page.on(
      "console",
      (message) => (message.type() === "error" || /deprecated/.test(message.text())) && errors.push(message.text()),
    );
    await use(Object.assign(new Figure(page), { errors }));
    expect(errors).toEqual([]);
  },
});

export { expect };
