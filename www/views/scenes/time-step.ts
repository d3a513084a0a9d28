import { plainLook, type View } from "../view.ts";

const cues = {
  velocity: { water: false, dotSize: 0.5, overlays: [{ draw: "tank" }, { draw: "streaks", seconds: 0.04 }] },
} satisfies View["cues"];

export default {
  description: "Two dam breaks side by side, one runny and one thick. The thick one needs the shorter time step.",
  look: { ...plainLook, water: true },
  cues,
  panes: [
    { label: "Runny", overrides: { fluid: { viscosity: 0.003 } } },
    { label: "Thick", look: { colour: { by: "speed", map: "honey", range: [0, 3] } } },
  ],
  count: "scene",
  speed: 0.2,
  replay: 2,
  still: 0.45,
} satisfies View;

export const others = {
  "time-step-energy": {
    description:
      "Two balls of fluid with no friction fall and burst, and their particles fly about for ever. One is stepped by Euler’s method and one by leapfrog.",
    look: { ...plainLook, colour: { by: "speed", map: "water", range: [0, 5] }, dotSize: 0.9 },
    cues,
    panes: [{ label: "Euler", overrides: { solver: { integrator: "euler" } } }, { label: "Leapfrog" }],
    plotted: true,
    count: "scene",
    speed: 0.16,
    replay: 1.8,
    still: 1,
  },
  "time-step-limit": {
    description:
      "A gentle slosh, a few steps at a time. With too large a step, the particles shudder and then fly apart.",
    look: {
      ...plainLook,
      colour: { by: "speed", map: "heat", range: [0, 10] },
      dotSize: 0.7,
      overlays: [{ draw: "tank" }, { draw: "streaks", seconds: 0.01 }],
    },
    plotted: true,
    count: "scene",
    speed: 0.05,
    replay: 1.5,
    still: 0.2,
  },
} satisfies Record<string, View>;
