/** Bodies and obstacles as things to move and resize. No DOM is needed here. */

import type { Body, Obstacle, Scene } from "../wasm/meniscus.js";

export type Vector = readonly number[];
export type List = "bodies" | "obstacles";
export type Item = Body & Obstacle;

/** One of a scene's shapes. */
export interface Pick {
  list: List;
  index: number;
}

/** A ball's `half` is its radius, on every axis. */
export interface Shape {
  kind: "box" | "ball";
  centre: Vector;
  half: Vector;
}

/** The scene format's limit, for each list. */
export const MOST_SHAPES = 256;

export const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);
export const on = (vector: Vector | null | undefined, axis: number) => vector?.[axis] ?? 0;
/** Drops the noise that sums leave in the last digits. */
export const tidy = (value: number) => Number(value.toPrecision(12));

export const itemsOf = (scene: Scene, list: List): Item[] => scene[list] ?? [];
export const itemAt = (scene: Scene, pick: Pick | undefined) => pick && itemsOf(scene, pick.list)[pick.index];

export function shapeOf({ box, ball }: Item): Shape {
  if (ball) return { kind: "ball", centre: ball.center, half: ball.center.map(() => ball.radius) };
  const { min = [], max = [] } = box ?? {};
  const half = min.map((low, axis) => (on(max, axis) - low) / 2);
  return { kind: "box", centre: min.map((low, axis) => low + on(half, axis)), half };
}

export function volumeOf({ kind, half }: Shape): number {
  const round = half.length === 2 ? Math.PI / 4 : Math.PI / 6;
  return half.reduce((product, each) => product * 2 * each, kind === "ball" ? round : 1);
}

export const volumeIn = (scene: Scene, list: List) =>
  itemsOf(scene, list).reduce((sum, item) => sum + volumeOf(shapeOf(item)), 0);

/**
 * An item with the nearest shape that the scene allows: in the tank, more than a spacing across, and in round numbers.
 * A solid ball may sink into a wall as far as its middle.
 */
export function shaped(item: Item, { kind, centre, half }: Shape, { tank, spacing }: Scene, list: List): Item {
  const grain = 10 ** Math.floor(Math.log10(spacing / 4));
  const round = (value: number) => tidy(grain * Math.round(value / grain));
  const { box: _box, ball: _ball, ...rest } = item;
  if (kind === "ball") {
    const radius = Math.min(round(Math.max(on(half, 0), spacing)), Math.min(...tank) / 2);
    const margin = list === "bodies" ? radius : 0;
    const center = tank.map((size, axis) => tidy(clamp(round(on(centre, axis)), margin, size - margin)));
    return { ball: { center, radius }, ...rest };
  }
  const sizes = tank.map((size, axis) => Math.min(round(Math.max(2 * on(half, axis), 1.5 * spacing)), size));
  const min = tank.map((size, axis) =>
    tidy(clamp(round(on(centre, axis) - on(sizes, axis) / 2), 0, size - on(sizes, axis))),
  );
  return { box: { min, max: min.map((low, axis) => Math.min(tidy(low + on(sizes, axis)), on(tank, axis))) }, ...rest };
}

/** Puts an item in a list: at its end if `index` is its length. Without an item, removes the one there. */
export function withItem(scene: Scene, { list, index }: Pick, item?: Item): Scene {
  return { ...scene, [list]: itemsOf(scene, list).toSpliced(index, 1, ...(item ? [item] : [])) };
}

export function withShape(scene: Scene, pick: Pick, shape: Shape): Scene {
  return withItem(scene, pick, shaped(itemAt(scene, pick) ?? {}, shape, scene, pick.list));
}

/** A shape of a handy size, about a point. In 3D a box reaches well into the tank. */
export function newShape(kind: Shape["kind"], centre: Vector, { tank }: Scene): Shape {
  const size = 0.09 * Math.min(on(tank, 0), on(tank, 1));
  return { kind, centre, half: tank.map((depth, axis) => (axis === 2 && kind === "box" ? depth / 4 : size)) };
}
