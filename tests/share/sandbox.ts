import { readFileSync } from "node:fs";
import { encodeLink } from "../../www/share/link.ts";
import { test as base, expect } from "../browser/figure.ts";

export const frozen = (name) => readFileSync(new URL(`frozen/${name}`, import.meta.url), "utf8").trim();

/** A still pool of 400 particles, with a solid ball above it. */
export const POOL = {
  tank: [1.6, 1.2],
  spacing: 0.04,
  fluid: { soundSpeed: 30 },
  bodies: [{ box: { min: [0, 0], max: [1.6, 0.4] } }],
  obstacles: [{ ball: { center: [1.2, 0.8], radius: 0.12 } }],
};

/** Paused, so that only the test moves the clock. */
export const hashOf = (scene, show = {}) => `#link=${encodeLink({ scene, show: { paused: true, ...show } })}`;

/** The sandbox and the Share dialog, driven as a reader would drive them. */
class Sandbox {
  constructor(page, figure) {
    Object.assign(this, { page, figure });
    this.panel = page.locator(".sandbox");
    this.notice = figure.element.locator(".notice p");
  }

  /** The count is for presets, and saves measuring the device on the way. */
  async open(scene = POOL, show = {}) {
    await this.page.goto(`/?count=250${hashOf(scene, show)}`);
    await expect(this.page).toHaveURL(/#sandbox$/);
    await this.idle();
  }

  async idle() {
    await expect(this.page.locator(".sandbox:not([inert])")).toHaveAttribute("aria-busy", "false");
  }

  async scene() {
    await this.idle();
    return this.figure.get("settings");
  }

  /** Moves the clock on, and returns the instruments. */
  async after(seconds) {
    await this.idle();
    await this.figure.call("advance", seconds);
    return this.figure.stats();
  }

  tool(name) {
    return this.page.getByRole("radiogroup", { name: "Tool" }).getByRole("radio", { name }).check();
  }

  tab(name) {
    return this.panel.getByRole("tab", { name }).click();
  }

  async click(name) {
    await this.panel.getByRole("button", { name, exact: true }).click();
    await this.idle();
  }

  async choose(group, name) {
    await this.panel
      .getByRole("radiogroup", { name: group, exact: true })
      .getByRole("radio", { name, exact: true })
      .check();
    await this.idle();
  }

  async slide(name, key) {
    await this.panel.getByRole("slider", { name, exact: true }).press(key);
    await this.idle();
  }

  /** The page position of a point in a flat tank, which the picture holds with a tenth to spare. */
  async at(x, y) {
    const [box, { tank }] = [await this.figure.surface.boundingBox(), await this.figure.get("settings")];
    const scale = Math.min(box.width / tank[0], box.height / tank[1]) / 1.1;
    return [box.x + box.width / 2 + (x - tank[0] / 2) * scale, box.y + box.height / 2 - (y - tank[1] / 2) * scale];
  }

  async press(point) {
    await this.page.mouse.move(...(await this.at(...point)));
    await this.page.mouse.down();
  }

  async drag(from, to = from) {
    await this.press(from);
    await this.page.mouse.move(...(await this.at(...to)), { steps: 3 });
    await this.page.mouse.up();
    await this.idle();
  }

  async share() {
    await this.figure.element.getByRole("button", { name: "Share and save" }).click();
    const dialog = this.page.getByRole("dialog");
    await expect(dialog).toBeVisible();
    return dialog;
  }

  /** Clicks a button, and returns the path of the file that it saved. */
  async save(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return download.path();
  }
}

export const test = base.extend({
  viewport: { width: 860, height: 520 },
  sandbox: ({ page, figure }, use) => use(new Sandbox(page, figure)),
});

export { expect };
