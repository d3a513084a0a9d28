/** Changes to a whole scene that leave it valid. Each takes a scene with every default filled in. */

import { MOST_PARTICLES } from "../element/parameters.ts";
import type { Scene, Side } from "../wasm/meniscus.js";
import { clamp, type Item, itemsOf, type List, on, type Shape, shaped, shapeOf, volumeIn } from "./shapes.ts";

/** Across the tank's shortest side. The solver needs room for the widest kernel. */
const FEWEST_SPACINGS = 6;

export const rounded = (value: number, digits = 3) => Number(value.toPrecision(digits));
export const tankVolume = ({ tank }: Scene) => tank.reduce((product, size) => product * size);

/** An empty tank is counted as if it were a quarter full. */
const fluidVolume = (scene: Scene) => volumeIn(scene, "bodies") || tankVolume(scene) / 4;
const spacingFor = (scene: Scene, count: number) => (fluidVolume(scene) / count) ** (1 / scene.tank.length);

export const countOf = (scene: Scene) => fluidVolume(scene) / scene.spacing ** scene.tank.length;

/** Makes every shape fit a new tank or spacing, after `change` has had its way with each. */
function refitted(scene: Scene, change = (item: Item, _: List): [Item, Shape] => [item, shapeOf(item)]): Scene {
  const fit = (list: List) => itemsOf(scene, list).map((item) => shaped(...change(item, list), scene, list));
  return { ...scene, bodies: fit("bodies"), obstacles: fit("obstacles") };
}

function withSpacing(scene: Scene, spacing: number): Scene {
  const finest = Math.max(spacingFor(scene, MOST_PARTICLES), Math.max(...scene.tank) / 5000);
  return { ...scene, spacing: rounded(clamp(spacing, finest, Math.min(...scene.tank) / FEWEST_SPACINGS)) };
}

export const withCount = (scene: Scene, count: number) => refitted(withSpacing(scene, spacingFor(scene, count)));

/** Coarsens a scene whose fluid has grown past the sandbox's limit. */
export const affordable = (scene: Scene) =>
  countOf(scene) > 1.05 * MOST_PARTICLES ? withCount(scene, MOST_PARTICLES) : scene;

/** A box that met the far wall follows it. Other shapes keep their size, and move only if they must. */
export function withTank(scene: Scene, axis: number, size: number): Scene {
  const next = withSpacing({ ...scene, tank: scene.tank.with(axis, size) }, scene.spacing);
  return refitted(next, (item) => {
    const { box } = item;
    const follows = box && on(box.max, axis) > on(scene.tank, axis) - scene.spacing / 2 && on(box.min, axis) < size;
    return [item, shapeOf(follows ? { box: { ...box, max: box.max.with(axis, size) } } : item)];
  });
}

export function sidesOf({ walls }: Scene, axis: number): [Side, Side] {
  const sides = (Array.isArray(walls) ? walls[axis] : walls) ?? "free-slip";
  return Array.isArray(sides) ? sides : [sides, sides];
}

/** A periodic side needs the opposite one to be periodic too. */
export function withSide(scene: Scene, axis: number, end: number, side: Side): Scene {
  const before = sidesOf(scene, axis);
  const pair = side === "periodic" || before[0] === "periodic" ? [side, side] : before.with(end, side);
  const axes = scene.tank.map((_, each) => (each === axis ? pair : sidesOf(scene, each)) as [Side, Side]);
  return { ...scene, walls: axes.map(([low, high]) => (low === high ? low : [low, high])) };
}

/** Gives a flat scene depth, or flattens a deep one, with about as many particles. */
export function withDimension(scene: Scene, dimension: number): Scene {
  if (dimension === scene.tank.length) return scene;
  const [width = 1, height = 1] = scene.tank;
  const balls = scene.bodies.map(({ ball }) => 3 * (ball?.radius ?? 0));
  const depth = rounded(Math.max(0.6 * Math.min(width, height), ...balls), 2);
  const lift = (vector: readonly number[], z: number) => [on(vector, 0), on(vector, 1), z].slice(0, dimension);
  const next: Scene = {
    ...scene,
    tank: lift(scene.tank, depth),
    gravity: lift(scene.gravity ?? [], 0),
    walls: Array.isArray(scene.walls) ? [...scene.walls, "free-slip" as const].slice(0, dimension) : scene.walls,
    support: undefined,
  };
  const lifted = refitted(next, (item, list) => {
    const { kind, centre, half } = shapeOf(item);
    const reach = kind === "ball" ? on(half, 0) : depth / (list === "bodies" ? 2 : 4);
    const moving = item.velocity ? { ...item, velocity: lift(item.velocity, 0) } : item;
    return [moving, { kind, centre: lift(centre, depth / 2), half: lift(half, reach) }];
  });
  return withCount(lifted, countOf(scene));
}

/** Gravity's size in m/s², and its lean from straight down in degrees: to the right, and towards the front. */
export interface Tilt {
  strength: number;
  right: number;
  front: number;
}

const DEGREE = Math.PI / 180;

export function tiltOf({ gravity }: Scene): Tilt {
  const [x = 0, y = 0, z = 0] = gravity ?? [];
  const right = Math.atan2(x, 0 - y) / DEGREE;
  return { strength: Math.hypot(x, y, z), right, front: Math.atan2(z, Math.hypot(x, y)) / DEGREE };
}

export function withTilt(scene: Scene, change: Partial<Tilt>): Scene {
  const { strength, right, front } = { ...tiltOf(scene), ...change };
  const level = Math.cos(front * DEGREE);
  const direction = [Math.sin(right * DEGREE) * level, -Math.cos(right * DEGREE) * level, Math.sin(front * DEGREE)];
  const gravity = scene.tank.map((_, axis) => rounded(strength * Number(on(direction, axis).toFixed(9)), 6) + 0);
  return { ...scene, gravity };
}

export const withFluid = (scene: Scene, fluid: Scene["fluid"]): Scene => ({
  ...scene,
  fluid: { ...scene.fluid, ...fluid },
});

export const withSolver = (scene: Scene, solver: Scene["solver"]): Scene => ({
  ...scene,
  solver: { ...scene.solver, ...solver },
});
