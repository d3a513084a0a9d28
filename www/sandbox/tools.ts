/** The palette's tools, as data. */

import type { List, Shape } from "./shapes.ts";

export interface Tool {
  label: string;
  hint: string;
  /** In place of the hint, in 3D. */
  deepHint?: string;
  /** The inside of a 24 by 24 SVG. */
  icon: string;
  /** It acts on the fluid within a ring for as long as it is held. */
  brush?: "pour" | "erase" | "push" | "pull";
  /** The shapes that it moves and resizes. */
  edits?: List;
  /** What it adds to them. */
  draws?: Shape["kind"];
}

export const TOOLS = {
  stir: {
    label: "Stir",
    hint: "Drag to stir, tap to splash. Solids can be dragged too.",
    deepHint: "Drag to turn the tank, tap to splash.",
    icon: '<path d="M12.3 12.2c-.6-1.6 1.9-2.5 2.7-.7 1.1 2.5-1.9 4.6-4.2 3.7-3-1.2-3.1-5.4-.4-7.1 3.3-2.1 7.7.1 8.1 3.9.5 4.6-4.1 7.9-8.4 6.7C7 17.8 4.9 15 4.7 12"/>',
    edits: "obstacles",
  },
  ball: {
    label: "Ball",
    hint: "Tap or drag out a solid ball. Drag one to move it.",
    icon: '<circle class="tinted" cx="12" cy="12" r="7.5"/>',
    edits: "obstacles",
    draws: "ball",
  },
  box: {
    label: "Box",
    hint: "Tap or drag out a solid box. Drag one to move it.",
    icon: '<rect class="tinted" x="5" y="5" width="14" height="14" rx="1"/>',
    edits: "obstacles",
    draws: "box",
  },
  tilt: {
    label: "Tilt",
    hint: "Point the way that gravity should pull.",
    icon: '<path d="M8.5 4.5l7 14m1.6-5l-1.6 5-5-1.7"/><path stroke-dasharray="0.1 3.2" d="M7.5 8v12"/>',
  },
  start: {
    label: "Start",
    hint: "Draw the fluid that the run starts with, then press Play.",
    icon: '<path d="M3.5 4.5v15h17v-15"/><path class="tinted" d="M3.5 9h8v10.5h-8z"/>',
    edits: "bodies",
    draws: "box",
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;
