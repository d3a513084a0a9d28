import type { ScenePatch } from "../api/index.ts";
import type { EngineChoice, FigureStats } from "../engine/protocol.ts";
import type { Scene } from "../wasm/meniscus.js";

/** The face of `<sph-fluid>` that its controls use. docs/element.md describes each member. */
export interface Fluid extends EventTarget {
  readonly stats: FigureStats | undefined;
  readonly settings: Scene | undefined;
  readonly original: Scene | undefined;
  readonly engine: EngineChoice;
  readonly paused: boolean;
  slow: boolean;
  water: boolean;
  inspecting: boolean;
  play(): Promise<void>;
  pause(): Promise<void>;
  step(steps?: number): Promise<void>;
  reset(count?: number): Promise<void>;
  restore(): Promise<void>;
  share(): Promise<void>;
  notify(message: string): void;
  set(patch: ScenePatch): Promise<void>;
}
