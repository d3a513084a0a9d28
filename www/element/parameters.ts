/** The parameters that readers can change, and the markup of their sliders. No DOM is needed here. */

import type { ScenePatch } from "../api/index.ts";
import type { EngineChoice } from "../engine/protocol.ts";
import type { Scene } from "../wasm/meniscus.js";
import { format } from "./format.ts";

export interface Parameter {
  label: string;
  unit: string;
  /** The unit as it is read aloud. */
  spoken: string;
  logarithmic?: boolean;
  /** The slider's ends, which may depend on the scene as it was loaded, and on the engine asked for. */
  range(original: Scene, engine?: EngineChoice): [number, number];
  read(scene: Scene, count: number): number;
  /** The live change for a value. The particle count has none: it needs a restart. */
  patch?(value: number, scene: Scene): ScenePatch;
}

/** The most that any control offers. */
export const MOST_PARTICLES = 300_000;

const soundSpeed = (scene: Scene) => scene.fluid?.soundSpeed ?? Number.NaN;
const viscosity = (scene: Scene) => scene.fluid?.viscosity ?? Number.NaN;
const cohesion = (scene: Scene) => scene.fluid?.cohesion ?? 0;

const radius = (scene: Scene) => scene.spacing * (scene.support ?? 3);
const rounded = (value: number) => Number(value.toPrecision(2));
const gravity = (scene: Scene) => Math.hypot(...(scene.gravity ?? []));
const height = (scene: Scene) => scene.tank[1] ?? 1;

// Scenes differ in scale a thousandfold, so these ends come from what each one's stiffness can bear.
// Any more cohesion would crush the fluid when the other sliders make it its softest and lightest.
const strongestPull = (scene: Scene) => 5e-4 * (scene.fluid?.density ?? 1000) * soundSpeed(scene) ** 2 * radius(scene);
const softest = (scene: Scene) => Math.max(soundSpeed(scene) / 4, 1.3 * Math.sqrt(gravity(scene) * height(scene)));

/** With no floor, the fluid would fall ever faster. */
function strongestGravity({ walls, ...scene }: Scene): number {
  const floor = [Array.isArray(walls) ? walls[1] : walls].flat()[0];
  return floor === "periodic" || floor === "open" ? 0 : Math.min((0.1 * soundSpeed(scene) ** 2) / height(scene), 25);
}

/** A narrow kernel overestimates density, and a fluid with no friction would keep the energy of that jolt for ever. */
const narrowest = (scene: Scene) => (viscosity(scene) > 1e-6 || scene.solver?.alpha ? 2 : (scene.support ?? 2));

export const parameters = {
  density: {
    label: "Rest density",
    unit: "kg/m³",
    spoken: "kilograms per cubic metre",
    range: () => [500, 2000],
    read: (scene) => scene.fluid?.density ?? Number.NaN,
    patch: (density) => ({ fluid: { density } }),
  },
  stiffness: {
    label: "Stiffness, as sound speed",
    unit: "m/s",
    spoken: "metres per second",
    logarithmic: true,
    range: (original) => [Math.min(rounded(softest(original)), soundSpeed(original)), soundSpeed(original) * 3],
    read: soundSpeed,
    patch: (soundSpeed) => ({ fluid: { soundSpeed } }),
  },
  viscosity: {
    label: "Viscosity",
    unit: "m²/s",
    spoken: "square metres per second",
    logarithmic: true,
    range: (original) => [Math.max(Math.min(viscosity(original), 1e-3), 1e-6), 1],
    read: viscosity,
    patch: (viscosity) => ({ fluid: { viscosity } }),
  },
  gravity: {
    label: "Gravity",
    unit: "m/s²",
    spoken: "metres per second squared",
    range: (original) => [0, Math.max(gravity(original), rounded(strongestGravity(original)))],
    read: gravity,
    patch: (g, scene) => ({ gravity: scene.tank.map((_, axis) => (axis === 1 ? -g : 0)) }),
  },
  cohesion: {
    label: "Cohesion",
    unit: "N/m",
    spoken: "newtons per metre",
    range: (original) => [0, 3 * cohesion(original) || rounded(strongestPull(original))],
    read: cohesion,
    patch: (cohesion) => ({ fluid: { cohesion } }),
  },
  support: {
    label: "Kernel radius",
    unit: "spacings",
    spoken: "particle spacings",
    range: (original) => [narrowest(original), 4],
    read: (scene) => scene.support ?? Number.NaN,
    patch: (support) => ({ support }),
  },
  count: {
    label: "Particles",
    unit: "",
    spoken: "particles",
    logarithmic: true,
    range: (_, engine = "cpu") => [200, engine === "cpu" ? 50_000 : MOST_PARTICLES],
    read: (_, count) => count,
  },
} satisfies Record<string, Parameter>;

export type ParameterName = keyof typeof parameters;

/** A slider's position is the value, or its logarithm. */
export function toPosition(parameter: Parameter, value: number): number {
  return parameter.logarithmic ? Math.log10(value) : value;
}

export function fromPosition(parameter: Parameter, position: number): number {
  return parameter.logarithmic ? Number((10 ** position).toPrecision(2)) : Number(position.toPrecision(3));
}

/** The attributes and text of a slider that shows `value`. */
export function sliderState(parameter: Parameter, original: Scene, value: number, engine?: EngineChoice) {
  const [min, max] = parameter.range(original, engine).map((end) => toPosition(parameter, end));
  const position = Math.min(Math.max(toPosition(parameter, value), min ?? 0), max ?? 0);
  const number = format(value, Number.isInteger(value) ? 6 : 3);
  return {
    attributes: {
      min,
      max,
      value: position,
      "aria-valuetext": `${number} ${parameter.spoken}`,
    },
    text: `${number} ${parameter.unit}`,
  };
}

/** With a scene, the slider is already set, so that nothing moves when the script arrives. */
export function sliderHtml(name: ParameterName, scene?: Scene, count = 1000): string {
  const parameter: Parameter = parameters[name];
  const state = scene && sliderState(parameter, scene, parameter.read(scene, count));
  const attributes = Object.entries(state?.attributes ?? {}).map(([key, to]) => `${key}="${to}"`);
  return (
    `<span class="slider" data-parameter="${name}">` +
    `<input type="range" step="any" autocomplete="off" aria-label="${parameter.label}" ${attributes.join(" ")}>` +
    `<span class="slider-value" aria-hidden="true">${state?.text ?? ""}</span></span>`
  );
}
