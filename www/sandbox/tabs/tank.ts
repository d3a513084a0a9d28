import { ENGINES } from "../../element/engines.ts";
import { MOST_PARTICLES, parameters } from "../../element/parameters.ts";
import type { Side } from "../../wasm/meniscus.js";
import type { Bench } from "../bench.ts";
import * as edits from "../edits.ts";
import { choice, menu, type Row, slider, when, words } from "../rows.ts";
import { on } from "../shapes.ts";
import { DEGREES, METRES } from "./units.ts";

const SIDES: Record<Side, string> = {
  "free-slip": "Slippery",
  "no-slip": "Sticky",
  periodic: "Wraps round",
  open: "Open",
};
const SIDE_NAMES = [
  ["Left", "Right"],
  ["Floor", "Lid"],
  ["Back", "Front"],
];

export function tankRows(bench: Bench): Row[] {
  const isDeep = () => bench.scene.tank.length === 3;
  const size = (label: string, axis: number) =>
    slider(bench, {
      label,
      ...METRES,
      logarithmic: true,
      range: () => [0.4, 2.5].map((by) => edits.rounded(by * on(bench.anchor.scene.tank, axis), 2)) as [number, number],
      read: () => on(bench.scene.tank, axis),
      write: (value, gesture) => bench.edit((scene) => edits.withTank(scene, axis, value), gesture),
    });
  const lean = (label: string, key: "right" | "front", most: number) =>
    slider(bench, {
      label,
      ...DEGREES,
      range: () => [-most, most],
      read: () => Math.round(edits.tiltOf(bench.scene)[key]) + 0,
      write: (value, gesture) => bench.edit((scene) => edits.withTilt(scene, { [key]: Math.round(value) }), gesture),
    });
  const sides = (axis: number) => {
    const ends = SIDE_NAMES[axis]?.map((label, end) =>
      menu<Side>(bench, {
        label,
        options: SIDES,
        read: () => edits.sidesOf(bench.scene, axis)[end],
        write: (side) => bench.edit((scene) => edits.withSide(scene, axis, end, side)),
      }),
    );
    const pair = when(() => axis < bench.scene.tank.length, ...(ends ?? []));
    pair.element.className = "pair";
    return pair;
  };

  return [
    choice(bench, {
      label: "Space",
      options: { 2: "2D", 3: "3D" },
      read: () => String(bench.scene.tank.length),
      write: (dimension) => bench.edit((scene) => edits.withDimension(scene, Number(dimension))),
    }),
    slider(bench, {
      ...parameters.count,
      range: () => [200, MOST_PARTICLES],
      read: () => bench.fluid.stats?.atStart.count || Math.round(edits.countOf(bench.scene)),
      write: (count, gesture) => bench.edit((scene) => edits.withCount(scene, count), gesture),
    }),
    choice(bench, {
      label: "Engine",
      options: ENGINES,
      read: () => bench.fluid.engine,
      write: (engine) => bench.runOn(engine),
    }),
    size("Width", 0),
    size("Height", 1),
    when(isDeep, size("Depth", 2)),
    slider(bench, {
      ...parameters.gravity,
      range: () => [0, Math.max(25, edits.rounded(2 * edits.tiltOf(bench.anchor.scene).strength, 1))],
      read: () => edits.tiltOf(bench.scene).strength,
      write: (strength, gesture) => bench.edit((scene) => edits.withTilt(scene, { strength }), gesture),
    }),
    when(
      () => edits.tiltOf(bench.scene).strength > 0,
      lean("Tilt", "right", 180),
      when(isDeep, lean("Tilt forwards", "front", 89)),
    ),
    ...[0, 1, 2].map(sides),
    words(
      bench,
      "Description",
      () => bench.scene.description ?? "",
      (description) => bench.edit((scene) => ({ ...scene, description })),
    ),
  ];
}
