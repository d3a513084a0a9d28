import type { ScenePatch } from "../api/index.ts";
import type { EngineChoice, PaneSetup } from "../engine/protocol.ts";
import type { Show } from "../share/link.ts";
import type { Look } from "../wasm/meniscus.js";

export type Equation = "density" | "pressure" | "viscosity" | "motion";

/** How a scene is shown and played. The physics is the preset of the same name. */
export interface View {
  /** Read out in place of the picture. */
  description: string;
  look: Look;
  /** Named changes to the look, which the text calls for. Later cues are laid over earlier ones. */
  cues?: Record<string, Partial<Look>>;
  /** Starting points of the particles that overlays and the camera can follow, in metres. */
  marks?: number[][];
  /** The equation that the inspector opens on. The default is `motion`. */
  equation?: Equation;
  /** Copies of the scene to run side by side. The reader's controls act on all, save for their overrides. */
  panes?: PaneSetup[];
  /** Reads the instruments at every frame, for a plot, and not only when they are reported. */
  plotted?: boolean;
  /** The validation case whose answer the run is held to. */
  trial?: string;
  /** The fewest and the most particles, in each pane, that make the point. The device decides in between. `scene` keeps its own spacing. */
  count: readonly [number, number] | "scene";
  /** Where it runs, unless the element's `engine` attribute says. The default is `cpu`, where runs repeat. */
  engine?: EngineChoice;
  /** Simulated seconds for each second of the clock. */
  speed: number;
  /** The simulated time at which the action is over, and the scene starts again. */
  replay?: number;
  /** The simulated time of the picture for readers who have asked for less motion. */
  still: number;
  /** The words that it was made from, if it is a link's or the sandbox's. */
  show?: Show;
  /** Reshapes the scene for a figure of this width over height. */
  fit?(aspect: number): ScenePatch;
}

/** The look that most views start from. */
export const plainLook: Look = {
  colour: { by: "speed", map: "water", range: [0, 3] },
  dotSize: 1.05,
  opacity: 1,
  camera: { on: "tank" },
  overlays: [{ draw: "tank" }],
};
