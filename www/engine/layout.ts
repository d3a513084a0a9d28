import type { Rectangle, Size } from "./protocol.ts";

/** The room above each of several panes for its label, in CSS pixels. */
const LABEL_HEIGHT = 22;
/** The share of the canvas's height that panes may fill. */
const FILLED = 0.96;

/** Shares the canvas among panes of one shape, in whichever grid shows them largest. */
export function layOut(count: number, aspect: number, { width, height }: Size): Rectangle[] {
  if (count === 1) return [{ x: 0, y: 0, width, height }];
  const grids = Array.from({ length: count }, (_, i) => {
    const [columns, rows] = [i + 1, Math.ceil(count / (i + 1))];
    return {
      columns,
      rows,
      across: Math.max(Math.min(width / columns, ((FILLED * height) / rows - LABEL_HEIGHT) * aspect), 1),
    };
  });
  const { columns, rows, across } = grids.reduce((best, grid) => (grid.across > best.across ? grid : best));
  const down = across / aspect + LABEL_HEIGHT;
  return grids.map((_, i) => ({
    x: (width - columns * across) / 2 + (i % columns) * across,
    y: (height - rows * down) / 2 + Math.floor(i / columns) * down + LABEL_HEIGHT,
    width: across,
    height: across / aspect,
  }));
}

/** A point on the canvas, as an offset from the bottom left corner of the pane nearest to it. */
export function locate(places: Rectangle[], x: number, y: number) {
  const distances = places.map((place) => Math.hypot(place.x + place.width / 2 - x, place.y + place.height / 2 - y));
  const pane = distances.indexOf(Math.min(...distances));
  const place = places[pane] ?? { x: 0, y: 0, height: 0 };
  return { pane, right: x - place.x, up: place.y + place.height - y };
}
