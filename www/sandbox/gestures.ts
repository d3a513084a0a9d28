/** What a press on the picture begins, for each tool. The pointer and the keyboard both drive these. */

import { MOST_PARTICLES } from "../element/parameters.ts";
import type { Bench } from "./bench.ts";
import { tiltOf, withTilt } from "./edits.ts";
import type { Lens, Pixel } from "./lens.ts";
import {
  itemsOf,
  type List,
  MOST_SHAPES,
  newShape,
  on,
  type Pick,
  type Shape,
  shapeOf,
  type Vector,
  withShape,
} from "./shapes.ts";
import type { Tool } from "./tools.ts";

export interface Gesture {
  move(to: Pixel): void;
  end?(): void;
}

/** In CSS pixels: how near counts as on a shape, or on one of its handles, and how far counts as a drag. */
const SLOP = { shape: 6, handle: 14, drag: 6 };
/** In degrees: this near to straight down, up or sideways counts as exactly so. */
const SNAP = 5;
const EARTH = 9.81;

const distance = (a: Pixel, b: Pixel) => Math.hypot(a.x - b.x, a.y - b.y);
export const middleOf = (bench: Bench) => bench.scene.tank.map((size) => size / 2);

/** The points that resize a shape: a box's corners, or the right of a ball. */
export function handlesOf({ kind, centre, half }: Shape, lens: Lens): Vector[] {
  if (kind === "box") {
    const corner = (k: number) => centre.map((value, axis) => value + ((k >> axis) & 1 ? 1 : -1) * on(half, axis));
    return Array.from({ length: 2 ** centre.length }, (_, k) => corner(k));
  }
  const { x, y } = lens.pixelOf(centre);
  return [lens.pointAt({ x: x + on(half, 0) * lens.pixelsPerMetre(centre), y }, centre)];
}

/** The selected shape's handle at a pixel, or else the last shape there. */
export function grabAt(bench: Bench, lens: Lens, list: List, at: Pixel) {
  const shapes = itemsOf(bench.scene, list).map(shapeOf);
  const pick = bench.selected;
  const chosen = pick?.list === list ? shapes[pick.index] : undefined;
  if (pick && chosen) {
    // On a small shape, the middle must still move it.
    const reach = Math.min(SLOP.handle, distance(lens.pixelOf(chosen.centre), at));
    const handle = handlesOf(chosen, lens).find((point) => distance(lens.pixelOf(point), at) < reach);
    if (handle) return { pick, shape: chosen, handle };
  }
  const index = shapes.findLastIndex((shape) => lens.hits(at, shape, SLOP.shape));
  const shape = shapes[index];
  return shape && { pick: { list, index }, shape, handle: undefined };
}

/** A ball about `fixed`, or a box from it, that reaches `to`. */
function spanning(kind: Shape["kind"], fixed: Vector, to: Vector): Shape {
  const across = fixed.map((value, axis) => on(to, axis) - value);
  if (kind === "ball") return { kind, centre: fixed, half: fixed.map(() => Math.hypot(...across)) };
  const centre = fixed.map((value, axis) => value + on(across, axis) / 2);
  return { kind, centre, half: across.map((length) => Math.abs(length) / 2) };
}

/** Follows a drag with a shape. A press that does not move leaves `tapped`, if there is one. */
function shaping(bench: Bench, pick: Pick, from: Pixel, shapeAt: (to: Pixel) => Shape, tapped?: Shape): Gesture {
  let dragged = false;
  const put = (shape: Shape) => bench.edit((scene) => withShape(scene, pick, shape), gesture);
  const gesture = {
    move(to: Pixel) {
      dragged ||= distance(from, to) > SLOP.drag;
      if (dragged) void put(shapeAt(to));
    },
    end: () => !dragged && tapped && put(tapped),
  };
  bench.selected = pick;
  return gesture;
}

export function beginShaping(bench: Bench, lens: Lens, { edits: list, draws }: Tool, from: Pixel): Gesture | undefined {
  if (!list) return undefined;
  const grab = grabAt(bench, lens, list, from);
  if (grab) {
    const { pick, shape, handle } = grab;
    const { kind, centre } = shape;
    const start = lens.pointAt(from, handle ?? centre);
    const moved = (point: Vector, to: Pixel) =>
      lens.pointAt(to, start).map((value, axis) => on(point, axis) + value - on(start, axis));
    if (!handle) return shaping(bench, pick, from, (to) => ({ ...shape, centre: moved(centre, to) }));
    const fixed = kind === "ball" ? centre : centre.map((value, axis) => 2 * value - on(handle, axis));
    return shaping(bench, pick, from, (to) => spanning(kind, fixed, moved(handle, to)));
  }
  const index = itemsOf(bench.scene, list).length;
  if (!draws || index === MOST_SHAPES) {
    bench.selected = undefined;
    return undefined;
  }
  const start = lens.pointAt(from, middleOf(bench));
  const handy = newShape(draws, start, bench.scene);
  const drawn = (to: Pixel) => {
    const shape = spanning(draws, start, lens.pointAt(to, start));
    // A drag on a flat screen says little about depth.
    return draws === "box" && start.length === 3 ? { ...shape, half: shape.half.with(2, on(handy.half, 2)) } : shape;
  };
  return shaping(bench, { list, index }, from, drawn, handy);
}

export function beginTilting(bench: Bench, lens: Lens, from: Pixel): Gesture {
  const pivot = lens.pixelOf(middleOf(bench));
  const gesture = {
    move({ x, y }: Pixel) {
      const angle = Math.round((Math.atan2(x - pivot.x, y - pivot.y) * 180) / Math.PI);
      const square = 90 * Math.round(angle / 90);
      const right = Math.abs(angle - square) <= SNAP ? square : angle;
      void bench.edit((scene) => withTilt(scene, { right, strength: tiltOf(scene).strength || EARTH }), gesture);
    },
  };
  gesture.move(from);
  return gesture;
}

/** The figure keeps the brush working between moves. Only the latest move is sent, so that none pile up. */
export function beginBrushing(
  bench: Bench,
  brush: NonNullable<Tool["brush"]>,
  radius: () => number,
  from: Pixel,
): Gesture {
  const { fluid } = bench;
  const moves: Pixel[] = [];
  let sending = Promise.resolve();
  const send = (work: () => Promise<unknown>) => {
    sending = sending.then(work).then(
      () => {},
      (error: Error) => bench.say(error.message),
    );
  };
  const move = (to: Pixel) => {
    if (moves.push(to) > 1) return;
    send(() => {
      const { x, y } = moves.splice(0).at(-1) as Pixel;
      return fluid.callAt("hold", x, y, brush, radius(), fluid.paused);
    });
  };
  move(from);
  const end = () => {
    send(() => fluid.call("letGo", []));
    if (brush === "pour" && (fluid.stats?.count ?? 0) >= MOST_PARTICLES) bench.say("That is as many particles as fit.");
  };
  return { move, end };
}
