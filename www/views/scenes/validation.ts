import type { Colouring, Look } from "../../wasm/meniscus.js";
import { plainLook, type View } from "../view.ts";

const speed = (most: number): Colouring => ({ by: "speed", map: "water", range: [0, most] });
const pressure = (most: number): Colouring => ({ by: "pressure", map: "heat", range: [0, most] });
const open = { overlays: [] };

/** A case lasts `seconds` of simulated time, which take `watched` seconds to play. */
type Row = [description: string, colour: Colouring, seconds: number, watched: number, look?: Partial<Look>];

const rows: Record<string, Row> = {
  "still-tank": ["Water at rest. Its pressure grows evenly with depth.", pressure(10_000), 3.2, 10],
  "still-tank-3d": ["A column of water at rest. Its pressure grows with depth.", pressure(10_000), 3.2, 12],
  channel: [
    "Fluid between two plates starts to flow, fastest in the middle.",
    speed(0.45),
    5.4,
    10,
    { dotSize: 0.6, overlays: [{ draw: "tank" }, { draw: "streaks", seconds: 0.08 }] },
  ],
  wave: ["A small wave rocks from wall to wall.", speed(0.16), 3.9, 10],
  ellipse: ["A circle of fluid stretches into a tall ellipse.", speed(140), 0.0076, 5, open],
  "dam-break": ["A column of water collapses, and its front runs along the floor.", speed(1.5), 0.184, 6],
  violent: ["A dam break hits the far wall and the lid, and slowly settles.", speed(4), 35.2, 50],
  spin: ["A drop spins through ten turns.", speed(0.6), 31.4, 25, open],
  "spin-3d": ["A ball of fluid spins through ten turns.", speed(0.6), 31.4, 30, open],
  "square-drop": ["Surface tension pulls a square drop round.", pressure(40), 0.37, 14, open],
  "cube-drop": ["Surface tension pulls a cubic drop round.", speed(0.15), 0.37, 20, open],
  wobble: ["A drop of water oscillates between wide and tall.", speed(0.05), 0.26, 12, open],
  "wobble-3d": ["A ball of water oscillates between wide and tall.", speed(0.05), 0.23, 20, open],
};

function caseView(trial: string, [description, colour, seconds, watched, look]: Row): View {
  return {
    description,
    look: { ...plainLook, colour, ...look },
    trial,
    count: "scene",
    speed: seconds / watched,
    replay: 1.15 * seconds,
    still: Math.min(seconds, 2),
  };
}

export const others = Object.fromEntries(
  Object.entries(rows).map(([name, row]) => [`validation-${name}`, caseView(`validation-${name}`, row)]),
);

export default {
  description:
    "Water at rest, coloured by pressure. With the textbook equations it is speckled, and with the modern ones it is smooth.",
  look: { ...plainLook, colour: pressure(12_000) },
  cues: { pressure: { dotSize: 1.6 } },
  equation: "pressure",
  trial: "validation-still-tank",
  count: "scene",
  speed: 0.3,
  replay: 4.5,
  still: 1,
} satisfies View;
