import { plainLook, type View } from "../view.ts";

export default {
  description: "A tank of water rocks very gently and comes to rest. With no viscosity, it starts to boil by itself.",
  look: { ...plainLook, colour: { by: "speed", map: "water", range: [0, 1] }, dotSize: 0.9 },
  equation: "viscosity",
  count: [1300, 1300],
  speed: 0.3,
  still: 1,
} satisfies View;
