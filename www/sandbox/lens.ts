/** Between the tank's metres and the picture's CSS pixels, which run from its top left corner. */

import { on, type Shape, type Vector } from "./shapes.ts";

export interface Pixel {
  x: number;
  y: number;
}

const SPACE = [0, 1, 2];

export class Lens {
  readonly #toPixels: DOMMatrix;
  readonly #toWorld: DOMMatrix;

  /** `worldToClip` is the camera's matrix, column by column. */
  constructor(worldToClip: Iterable<number>, width: number, height: number) {
    const clipToPixels = new DOMMatrix([width / 2, 0, 0, -height / 2, width / 2, height / 2]);
    this.#toPixels = clipToPixels.multiply(new DOMMatrix([...worldToClip]));
    this.#toWorld = this.#toPixels.inverse();
  }

  pixelOf(point: Vector): Pixel & { z: number } {
    const { x, y, z, w } = this.#toPixels.transformPoint({ x: on(point, 0), y: on(point, 1), z: on(point, 2) });
    return { x: x / w, y: y / w, z: z / w };
  }

  /** The point under a pixel that is as far from the eye as `level`, and has as many coordinates. */
  pointAt({ x, y }: Pixel, level: Vector): number[] {
    return this.#unproject(x, y, this.pixelOf(level).z).slice(0, level.length);
  }

  pixelsPerMetre(at: Vector): number {
    const { x, y } = this.pixelOf(at);
    return 1 / Math.hypot(...this.pointAt({ x: x + 1, y }, at).map((value, axis) => value - on(at, axis)));
  }

  /** Whether a pixel is on a shape, or within `slop` pixels of it. */
  hits(pixel: Pixel, { kind, centre, half }: Shape, slop: number): boolean {
    const margin = slop / this.pixelsPerMetre(centre);
    const offset = this.pointAt(pixel, centre).map((value, axis) => value - on(centre, axis));
    if (kind === "ball") return Math.hypot(...offset) < on(half, 0) + margin;
    // The line of sight is inside the box where it is between every pair of faces.
    const [near, far] = [0, 0.1].map((z) => this.#unproject(pixel.x, pixel.y, z));
    const spans = SPACE.map((axis) => {
      const [reach, along] = [on(half, axis) + margin, on(far, axis) - on(near, axis)];
      return [-reach, reach].map((face) => (face - on(offset, axis)) / along);
    });
    return Math.max(...spans.map((span) => Math.min(...span))) < Math.min(...spans.map((span) => Math.max(...span)));
  }

  #unproject(across: number, down: number, depth: number): number[] {
    const { x, y, z, w } = this.#toWorld.transformPoint({ x: across, y: down, z: depth });
    return [x / w, y / w, z / w];
  }
}
