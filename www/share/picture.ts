/** The figure as a PNG: the fluid on the page's own background, with its labels, colour scale and time. */

import { format, whole } from "../element/format.ts";
import type { SphFluid } from "../element/index.ts";

type Pen = OffscreenCanvasRenderingContext2D;

/** In CSS pixels. */
const CAPTION = { height: 52, margin: 20, bar: 130 };

function drawLegend(pen: Pen, legend: Element, top: number): void {
  const text = (part: string) => legend.querySelector(`.legend-${part}`)?.textContent ?? "";
  pen.fillText(text("name"), CAPTION.margin, top + 14);
  pen.fillText(text("low"), CAPTION.margin, top + 32);
  const left = CAPTION.margin + pen.measureText(text("low")).width + 7;
  pen.fillText(text("high"), left + CAPTION.bar + 7, top + 32);
  const { colours, rest } = (legend as HTMLElement).dataset;
  const maps: string[][] = JSON.parse(colours ?? "[]");
  pen.save();
  for (const [row, map] of maps.entries()) {
    const [width, height] = [CAPTION.bar / map.length, 8 / maps.length];
    for (const [i, colour] of map.entries()) {
      pen.fillStyle = colour;
      pen.fillRect(left + i * width, top + 28 + row * height, CAPTION.bar - i * width, height);
    }
  }
  pen.restore();
  if (rest) pen.fillRect(left + Number(rest) * CAPTION.bar - 0.75, top + 24, 1.5, 14);
}

export async function pictureOf(fluid: SphFluid, paper: string): Promise<Blob> {
  const frame = await fluid.ask((engine) => engine.picture());
  const root = fluid.shadowRoot as ShadowRoot;
  const { width, height } = (root.querySelector(".surface") as HTMLElement).getBoundingClientRect();
  const ratio = frame.width / width;
  const canvas = new OffscreenCanvas(frame.width, frame.height + Math.round(CAPTION.height * ratio));
  const pen = canvas.getContext("2d") as Pen;
  pen.fillStyle = paper;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(frame, 0, 0);
  frame.close();

  const { color, fontFamily } = getComputedStyle(fluid);
  pen.scale(ratio, ratio);
  Object.assign(pen, { fillStyle: color, font: `14px ${fontFamily}`, textBaseline: "middle" });
  if (!fluid.water) drawLegend(pen, root.querySelector(".legend") as Element, height);
  const { count = 0, time = 0 } = fluid.stats ?? {};
  pen.textAlign = "right";
  pen.fillText(`${whole(count)} particles`, width - CAPTION.margin, height + 14);
  pen.fillText(`t = ${format(time)} s`, width - CAPTION.margin, height + 32);
  pen.textAlign = "center";
  for (const label of root.querySelectorAll<HTMLElement>(".labels span")) {
    pen.fillText(label.textContent, label.offsetLeft + label.offsetWidth / 2, label.offsetTop - 11);
  }
  return canvas.convertToBlob({ type: "image/png" });
}
