/** What passes between the element and its engine. All of it survives `postMessage`. */

import type { ScenePatch } from "../api/index.ts";
import type { Findings, Legend, Look, Scene, Stats } from "../wasm/meniscus.js";

/** Everything needed to start a scene. */
export interface Setup {
  scene: string | Scene;
  overrides: ScenePatch;
  /** A number of particles, or the limits within which the engine picks what the device can hold. */
  count: number | readonly [number, number];
  look: Look;
  /** Starting points of the particles that overlays and the camera can follow, in metres. */
  marks: number[][];
  /** Simulated seconds for each second of the clock. */
  speed: number;
}

/** The canvas in CSS pixels, and how many device pixels each one is. */
export interface Size {
  width: number;
  height: number;
  ratio: number;
}

/** A pointer in CSS pixels from the canvas's top left corner, and its velocity per second. */
export interface Stroke {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

export interface FigureStats extends Stats {
  engine: "cpu";
  /** Wall milliseconds for one solver step. */
  stepMs: number;
  /** Simulated seconds for each second of the clock, as measured. Zero while paused. */
  pace: number;
  /** The instruments as they read before the first step. */
  atStart: Stats;
  /** What the overlays counted in the last frame. */
  findings: Findings;
}

export type Report = { stats: FigureStats } | { scene: Scene } | { legend: Legend } | { failure: string };

export type Listener = (report: Report) => void | Promise<void>;
