import { plainLook, type View } from "../view.ts";

const byDensity = (most: number) =>
  ({ ...plainLook, colour: { by: "density", map: "depth", range: [0.95, most] } }) satisfies View["look"];

const cues = { density: { dotSize: 1.6 } };

export default {
  description: "A dam break in a soft fluid, coloured by density. It squashes at the bottom, and bounces like jelly.",
  look: byDensity(1.15),
  cues,
  equation: "pressure",
  plotted: true,
  count: [1200, 5000],
  speed: 0.3,
  replay: 3,
  still: 1.2,
} satisfies View;

export const others = {
  "stiffness-cure": {
    description:
      "Three tanks with the same amount of soft water. Half the step is no help. With twice the speed of sound, the water stands higher and is less dense.",
    look: { ...byDensity(1.15), overlays: [{ draw: "tank" }, { draw: "level", y: 1 }] },
    panes: [
      { label: "Soft" },
      { label: "Half the step", overrides: { solver: { stepScale: 0.5 } } },
      { label: "Twice c", overrides: { fluid: { soundSpeed: 18 } } },
    ],
    cues,
    equation: "pressure",
    plotted: true,
    count: "scene",
    speed: 0.4,
    replay: 5,
    still: 2,
  },
  "stiffness-tait": {
    description:
      "Two slabs of soft water hit the floor and bounce, coloured by density. With Tait’s equation the peak of compression is lower.",
    look: byDensity(1.3),
    panes: [{ label: "Linear" }, { label: "Tait", overrides: { solver: { state: "tait" } } }],
    cues,
    equation: "pressure",
    plotted: true,
    count: "scene",
    speed: 0.12,
    replay: 0.75,
    still: 0.33,
  },
} satisfies Record<string, View>;
