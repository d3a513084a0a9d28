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
  /** The ring's size, beside the eraser's. */
  reach?: number;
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
  pour: {
    label: "Pour",
    hint: "Hold to pour.",
    icon: '<path d="M12 3.5c3.2 4.2 5.5 7.2 5.5 10.5a5.5 5.5 0 0 1-11 0c0-3.3 2.3-6.3 5.5-10.5z"/><path d="M12 11.5v5M9.5 14h5"/>',
    brush: "pour",
    reach: 0.45,
  },
  erase: {
    label: "Erase",
    hint: "Rub fluid out.",
    icon: '<path d="M8.5 19L4 14.5l10-10 6 6-8.5 8.5M8.5 19H20M8.5 10l6 6"/>',
    brush: "erase",
  },
  push: {
    label: "Push",
    hint: "Hold to part the water.",
    icon: '<circle cx="12" cy="12" r="1.5"/><path d="M8 8L4.5 4.5m0 3.5V4.5H8M16 8l3.5-3.5m0 3.5V4.5H16M8 16l-3.5 3.5m0-3.5v3.5H8M16 16l3.5 3.5m0-3.5v3.5H16"/>',
    brush: "push",
    reach: 1.6,
  },
  pull: {
    label: "Pull",
    hint: "Hold to gather a ball, then throw it.",
    icon: '<path d="M5 19.5V11.5a7 7 0 0 1 14 0v8h-4.5v-8a2.5 2.5 0 0 0-5 0v8zM5 15.5h4.5m5 0H19"/>',
    brush: "pull",
    reach: 2.2,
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
    label: "Draw",
    hint: "Draw the fluid that the run starts with, then press Play.",
    icon: '<path d="M3.5 4.5v15h17v-15"/><path class="tinted" d="M3.5 9h8v10.5h-8z"/>',
    edits: "bodies",
    draws: "box",
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;
