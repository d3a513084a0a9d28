/** What passes between the element and its engine. All of it survives `postMessage`. */

import type { ScenePatch } from "../api/index.ts";
import type { Figure, Findings, Inspection, Legend, Look, Scene, Stats } from "../wasm/meniscus.js";

/** One of several copies of a scene that run side by side, on one clock. */
export interface PaneSetup {
  label: string;
  /** What makes this copy different. The reader's changes never replace these. */
  overrides?: ScenePatch;
  /** Laid over the view's look. */
  look?: Partial<Look>;
}

/** Particles in each pane: about this many, or as many as the scene's own spacing gives. */
export type Count = number | "scene";

/** What takes the steps. `auto` is the GPU only where that measures faster. */
export type EngineChoice = "auto" | "cpu" | "gpu";

/** One racer's time on a copy of the scene. */
export interface EngineLap {
  racer: "core" | "cores" | "gpu";
  threads: number;
  /** Why it could not race, or else the GPU's name. */
  detail: string;
  /** Whether the GPU is only a program on the CPU. */
  software: boolean;
  count: number;
  /** Particle-steps a second. */
  rate: number | undefined;
}

/** Everything needed to start a scene. */
export interface Setup {
  scene: string | Scene;
  overrides: ScenePatch;
  /** A count, or the limits within which the engine picks what the device can hold. */
  count: Count | readonly [number, number];
  look: Look;
  /** Starting points of the particles that overlays and the camera can follow, in metres. */
  marks: number[][];
  /** Simulated seconds for each second of the clock. */
  speed: number;
  panes: PaneSetup[];
  plotted: boolean;
  trial: string | undefined;
  engine: EngineChoice;
}

/** The canvas in CSS pixels, and how many device pixels each one is. */
export interface Size {
  width: number;
  height: number;
  ratio: number;
}

/** In CSS pixels from the canvas's top left corner. */
export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A pointer in CSS pixels from the canvas's top left corner, and its velocity per second. */
export interface Stroke {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

/** A move of a 3D scene's camera: right and up in radians, and a factor of zoom. */
export type Turn = readonly [number, number, number] | "home";

/** The main pane's instruments, and the engine's own. */
export interface FigureStats extends Stats {
  engine: "cpu" | "gpu";
  /** Wall milliseconds for one solver step. */
  stepMs: number;
  /** Wall milliseconds of a frame's solving. */
  solveMs: number;
  /** Wall milliseconds of a frame's other work: uploads, overlays and instruments. */
  drawMs: number;
  /** Wall milliseconds that the CPU spent taking in the GPU's last batch. Zero on the CPU. */
  readBackMs: number;
  /** Simulated seconds for each second of the clock, as measured. Zero while paused. */
  pace: number;
  /** Whether the solver is falling well behind the clock. */
  behind: boolean;
  /** Whether the run has been touched or changed since it began, so that it will not repeat. */
  stirred: boolean;
  /** The size of the wasm memory, in bytes. */
  memory: number;
  /** The instruments as they read before the first step. */
  atStart: Stats;
  /** What the overlays counted in the last frame. */
  findings: Findings;
  /** The sums of the particle being inspected. */
  inspection: Inspection | undefined;
  /** Every pane's instruments, in order. */
  panes: Stats[];
}

/** Why a run has stopped: the physics blew up, the program itself failed, or nothing is heard from it. */
export interface Failure {
  kind: "unstable" | "crashed" | "silent";
  message: string;
}

export type Report =
  | { stats: FigureStats; earlier: Stats[][] }
  | { scene: Scene }
  | { legends: Legend[] }
  | { labels: (Rectangle & { label: string })[] }
  | { notice: string }
  | { failure: Failure };

export type Listener = (report: Report) => void | Promise<void>;

/** The methods of `Figure` in `src/web`, which the page can call by name. */
export type FigureMethods = {
  [Name in Exclude<keyof Figure, "free" | symbol> as Figure[Name] extends (...args: never[]) => unknown
    ? Name
    : never]: Figure[Name];
};
