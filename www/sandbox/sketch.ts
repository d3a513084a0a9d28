/** SVG for what the tools draw over the picture. Only numbers go into it. */

import { handlesOf } from "./gestures.ts";
import type { Lens, Pixel } from "./lens.ts";
import { on, type Shape } from "./shapes.ts";

export const circle = ({ x, y }: Pixel, radius: number, name: string) =>
  `<circle class="${name}" cx="${x}" cy="${y}" r="${radius}"/>`;

export function outline(shape: Shape, lens: Lens, name: string): string {
  if (shape.kind === "ball") {
    return circle(lens.pixelOf(shape.centre), on(shape.half, 0) * lens.pixelsPerMetre(shape.centre), name);
  }
  const corners = handlesOf(shape, lens).map((corner) => lens.pixelOf(corner));
  const edges = corners.flatMap((from, k) =>
    shape.centre.map((_, axis) => {
      const to = corners[k | (1 << axis)] as Pixel;
      return to === from ? "" : `M${from.x} ${from.y}L${to.x} ${to.y}`;
    }),
  );
  return `<path class="${name}" d="${edges.join("")}"/>`;
}

export const handles = (shape: Shape, lens: Lens) =>
  handlesOf(shape, lens)
    .map((point) => circle(lens.pixelOf(point), 5, "handle"))
    .join("");

export const crosshair = ({ x, y }: Pixel) => `<path class="chosen" d="M${x} ${y}m-11 0h7m8 0h7m-11 -11v7m0 8v7"/>`;

/** A dial with a needle that leans `degrees` to the right of straight down. */
export function dial({ x, y }: Pixel, radius: number, degrees: number | undefined): string {
  const ticks = Array.from(
    { length: 24 },
    (_, i) => `<path d="M0 ${radius}v${i % 6 ? -4 : -9}" transform="rotate(${15 * i})"/>`,
  );
  const needle = `<path class="needle" d="M0 0V${radius - 12}m-7 -11l7 11 7 -11" transform="rotate(${-(degrees ?? 0)})"/>`;
  const face = `${circle({ x: 0, y: 0 }, radius + 5, "face")}${ticks.join("")}${degrees === undefined ? "" : needle}`;
  return `<g transform="translate(${x} ${y})">${face}${circle({ x: 0, y: 0 }, 4, "handle")}</g>`;
}
