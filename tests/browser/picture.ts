import { expect } from "@playwright/test";

export const isBlue = ([r, , b]) => b - r > 40;
export const isGrey = (colour) => Math.max(...colour) - Math.min(...colour) < 30 && colour[0] > 90 && colour[0] < 215;
export const lightness = ([r, g, b]) => (r + g + b) / 3;

/** The share of a picture in each family of strong colours, and the centre of them all. */
function families({ width, height, data }) {
  const counts = { blue: 0, purple: 0, warm: 0, green: 0, all: 0 };
  let [x, y] = [0, 0];
  for (let i = 0; i < width * height; i++) {
    const [r, g, b] = [data[4 * i], data[4 * i + 1], data[4 * i + 2]];
    if (Math.max(r, g, b) - Math.min(r, g, b) < 45) continue;
    counts[g < r && g < b ? "purple" : b >= g && b > r ? "blue" : r > g ? "warm" : "green"] += 1;
    counts.all += 1;
    x += (i % width) / width;
    y += i / width / height;
  }
  const shares = Object.entries(counts).map(([family, count]) => [family, count / (width * height)]);
  return { ...Object.fromEntries(shares), x: x / counts.all, y: y / counts.all };
}

async function screenshot({ page, surface, element }) {
  await expect(element.locator("canvas")).toHaveCSS("opacity", "1");
  // Hiding the caret would restyle the whole page, twice.
  const png = await page.screenshot({ clip: await surface.boundingBox(), caret: "initial" });
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
    context.drawImage(image, 0, 0);
    const { width, height, data } = context.getImageData(0, 0, image.width, image.height);
    return { width, height, data };
  }, new Uint8Array(png));
}

/** A screenshot of the figure's canvas. Places in it are shares of its size, from the top left. */
export async function picture(figure) {
  const { width, height, data } = await screenshot(figure);
  const colour = (index) => [data[4 * index], data[4 * index + 1], data[4 * index + 2]];
  const indexAt = (across, down) => Math.floor(down * height) * width + Math.floor(across * width);
  const shareOf = (holds, from = 0, to = width * height) => {
    let count = 0;
    for (let index = from; index < to; index++) if (holds(index)) count++;
    return count / (to - from);
  };
  return {
    aspect: width / height,
    colour,
    at: (across, down) => colour(indexAt(across, down)),
    share: (test) => shareOf((index) => test(colour(index))),
    families: () => families({ width, height, data }),
    /** The share of a row's pixels that differ sharply from the one before: near 0 for water, not for dots. */
    grain(down, from, to) {
      const [first, end] = [indexAt(from, down), indexAt(to, down)];
      return shareOf((i) => i > first && Math.abs(lightness(colour(i)) - lightness(colour(i - 1))) > 12, first, end);
    },
    /** The share of pixels that differ by more than `margin` in another picture. */
    differenceFrom: (other, margin = 24) =>
      shareOf((index) => other.colour(index).some((value, k) => Math.abs(value - data[4 * index + k]) > margin)),
  };
}

/** Opens the story's figure, paused, on a scene and a look of the test's own. */
export async function show(figure, scene, look) {
  if (figure.page.url() === "about:blank") await figure.open("#density", { paused: true });
  const plain = { colour: { by: "speed", map: "water", range: [0, 3] }, dotSize: 0.8, opacity: 1, overlays: [] };
  const view = {
    description: "A test",
    count: [1, 1],
    speed: 1,
    still: 0,
    look: { camera: { on: "tank" }, ...plain, ...look },
  };
  await figure.call("load", scene, { count: "scene", view });
}
