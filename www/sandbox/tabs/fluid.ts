import { parameters } from "../../element/parameters.ts";
import type { Fluid } from "../../wasm/meniscus.js";
import { type Bench, LEAST_STIFFNESS } from "../bench.ts";
import { rounded, withFluid } from "../edits.ts";
import { buttons, type Row, type Slider, slider } from "../rows.ts";

/** The scene format's limits. */
const [MOST_TENSION, MOST_VISCOSITY] = [1e5, 1e3];

/** Ranges follow the scene's size and speed, so that they suit a raindrop as well as a tank. */
export function fluidRows(bench: Bench): Row[] {
  const length = () => Math.min(...bench.anchor.scene.tank);
  const thickest = () => rounded(Math.min((bench.anchor.flow * length()) / 5, MOST_VISCOSITY), 1);
  const tensest = (key: "cohesion" | "surfaceTension") => {
    const { scene, flow } = bench.anchor;
    const strong = Math.max(0.01 * (scene.fluid?.density ?? 0) * flow ** 2 * length(), 3 * (scene.fluid?.[key] ?? 0));
    return rounded(Math.min(strong, MOST_TENSION), 1);
  };
  const property = (key: keyof Fluid, spec: Omit<Slider, "read" | "write">) =>
    slider(bench, {
      ...spec,
      read: () => bench.scene.fluid?.[key] ?? 0,
      write: (value, gesture) => bench.edit((scene) => withFluid(scene, { [key]: value }), gesture),
    });
  const become = (fluid: () => Fluid, map: string) => async () => {
    const gesture = {};
    await bench.edit(
      (scene) => withFluid(scene, { viscosity: 1e-6, cohesion: 0, surfaceTension: 0, ...fluid() }),
      gesture,
    );
    if (bench.fluid.water) await bench.restyle({ map }, gesture);
  };

  return [
    buttons("Make it", {
      Runny: become(() => ({}), "water"),
      Syrupy: become(() => ({ viscosity: rounded(thickest() / 10) }), "honey"),
      Blobby: become(() => ({ viscosity: rounded(thickest() / 500), cohesion: tensest("cohesion") / 2 }), "water"),
    }),
    property("viscosity", { ...parameters.viscosity, range: () => [Math.min(1e-6, thickest() / 1e4), thickest()] }),
    property("cohesion", { ...parameters.cohesion, range: () => [0, tensest("cohesion")] }),
    property("surfaceTension", {
      ...parameters.cohesion,
      label: "Surface tension",
      range: () => [0, tensest("surfaceTension")],
    }),
    property("density", { ...parameters.density, range: () => [500, 2000] }),
    property("soundSpeed", {
      ...parameters.stiffness,
      label: "Speed of sound",
      range: () => [rounded(LEAST_STIFFNESS * bench.flow), rounded(30 * bench.flow, 2)],
    }),
  ];
}
