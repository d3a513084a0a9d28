import { plainLook, type View } from "../view.ts";

export default {
  description: "A column of water falls into a pool, past a ball and over a step.",
  look: { ...plainLook, water: true },
  marks: [[0.2, 0.4]],
  // Well short of what the device can hold, to leave room for pouring.
  count: [1000, 9000],
  speed: 0.4,
  still: 0.6,
} satisfies View;
