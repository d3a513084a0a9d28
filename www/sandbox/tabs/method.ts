import { parameters } from "../../element/parameters.ts";
import { isOn, type Switch, switches, undo } from "../../element/switches.ts";
import { merge } from "../../engine/merge.ts";
import type { Method, Scene, SolverOptions } from "../../wasm/meniscus.js";
import type { Bench } from "../bench.ts";
import { withSolver } from "../edits.ts";
import { choice, note, type Row, slider, toggle, when } from "../rows.ts";
import { PLAIN } from "./units.ts";

type Keys<Kind> = { [Key in keyof SolverOptions]-?: NonNullable<SolverOptions[Key]> extends Kind ? Key : never };
type KeyOf<Kind> = Keys<Kind>[keyof SolverOptions];

/** The choices that are mistakes are left to `mistakeRows`. */
export function methodRows(bench: Bench): Row[] {
  const pick = <Key extends KeyOf<string>>(
    key: Key,
    label: string,
    options: Partial<Record<NonNullable<SolverOptions[Key]>, string>>,
  ) =>
    choice(bench, {
      label,
      options,
      read: () => bench.scene.solver?.[key],
      write: (value) => bench.edit((scene) => withSolver(scene, { [key]: value })),
    });
  const number = (key: KeyOf<number>, label: string, range: [number, number], logarithmic = false) =>
    slider(bench, {
      label,
      ...PLAIN,
      logarithmic,
      range: () => range,
      read: () => bench.scene.solver?.[key] ?? 0,
      write: (value, gesture) => bench.edit((scene) => withSolver(scene, { [key]: value }), gesture),
    });
  const kernels = { wendland: "Wendland", cubic: "Cubic", spiky: "Spiky" };

  return [
    choice<Method>(bench, {
      label: "Method",
      options: { modern: "Modern", textbook: "Textbook" },
      read: () => bench.scene.method,
      write: (method) => bench.edit((scene) => merge(scene, { solver: null }, switches[method].patch) as Scene),
    }),
    pick("density", "Density", { continuity: "Continuity", summed: "Summed" }),
    pick("densityKernel", "Its kernel", { ...kernels, poly6: "Poly6" }),
    pick("gradientKernel", "Gradient", kernels),
    pick("state", "State", { tait: "Tait", linear: "Linear" }),
    pick("pressure", "Pressure", { sum: "Sum", symmetric: "Symmetric", average: "Average" }),
    pick("viscosity", "Viscosity", {
      central: "Central",
      laplacian: "Müller",
      morris: "Morris",
      "alpha-beta": "α–β",
    }),
    pick("integrator", "Integrator", { leapfrog: "Leapfrog", euler: "Euler" }),
    slider(bench, {
      ...parameters.support,
      range: () => [2, 4],
      read: () => bench.scene.support ?? 0,
      write: (support, gesture) => bench.edit((scene) => ({ ...scene, support }), gesture),
    }),
    number("stepScale", "Step scale", [0.1, 1]),
    number("alpha", "Artificial α", [0.01, 1], true),
    when(() => bench.scene.solver?.viscosity === "alpha-beta", number("beta", "Quadratic β", [0, 2])),
    when(() => bench.scene.solver?.density === "continuity", number("delta", "Diffusion δ", [0.05, 0.2])),
  ];
}

export function mistakeRows(bench: Bench): Row[] {
  const mistakes = Object.values<Switch>(switches).filter(({ because }) => because);
  const flip = (mistake: Switch, on: boolean) => (scene: Scene) => {
    const { scene: opened } = bench.anchor;
    const mend = undo(mistake, isOn(mistake, opened) || opened.method !== scene.method ? {} : opened);
    return merge(scene, on ? mistake.patch : mend) as Scene;
  };
  return [
    note(() => "The classic mistakes. These, and only these, can blow the fluid up."),
    ...mistakes.map((mistake) =>
      toggle(
        bench,
        mistake.label,
        () => isOn(mistake, bench.scene),
        (on) => bench.edit(flip(mistake, on)),
      ),
    ),
  ];
}
