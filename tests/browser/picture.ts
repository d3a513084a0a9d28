import { expect } from "@playwright/test";

export const isBlue = ([r, , b]) => b - r > 40;
export const isGrey = (colour) => Math.max(...colour) - Math.min(...colour) < 30 && colour[0] > 90 && colour[0] < 215;
export const lightness = ([r, g, b]) => (r + g + b) / 3;

/** A screenshot of the figure's canvas. Places in it are shares of its size, from the top left. */
export async function picture(figure) {
  await expect(figure.element.locator("canvas")).toHaveCSS("opacity", "1");
  const png = await figure.page.screenshot({ clip: await figure.surface.boundingBox() });
  const { width, height, bytes } = await figure.page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    return {
      width: image.width,
      height: image.height,
      bytes: new TextDecoder("utf-16").decode(Uint16Array.from(data)),
    };
  }, png.toString("base64"));
  const colour = (index) => [0, 1, 2].map((channel) => bytes.charCodeAt(4 * index + channel));
  const colours = Array.from({ length: width * height }, (_, index) => colour(index));
  return {
    aspect: width / height,
    colours,
    at: (across, down) => colours[Math.floor(down * height) * width + Math.floor(across * width)],
    share: (test) => colours.filter(test).length / colours.length,
    /** The share of a row's pixels that differ sharply from the one before: near 0 for water, not for dots. */
    grain(down, from, to) {
      const row = colours.slice(Math.floor(down * height) * width).slice(from * width, to * width);
      return row.filter((now, i) => i > 0 && Math.abs(lightness(now) - lightness(row[i - 1])) > 12).length / row.length;
    },
    /** The share of pixels that are plainly different in another picture. */
    differenceFrom: (other) =>
      colours.filter((now, i) => now.some((value, k) => Math.abs(value - other.colours[i][k]) > 24)).length /
      colours.length,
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
