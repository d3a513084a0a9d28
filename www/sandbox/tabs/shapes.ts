import type { Scene, Side } from "../../wasm/meniscus.js";
import type { Bench } from "../bench.ts";
import { rounded } from "../edits.ts";
import { make } from "../make.ts";
import { buttons, choice, type Row, slider, when } from "../rows.ts";
import {
  type Item,
  itemAt,
  itemsOf,
  type List,
  newShape,
  on,
  type Pick,
  type Shape,
  shapeOf,
  withItem,
  withShape,
} from "../shapes.ts";
import { METRES, RATE, SPEED } from "./units.ts";

const AXES = ["x", "y", "z"];
const SIZES = ["Width", "Height", "Depth"];
const NAMES = { bodies: { box: "Block of fluid", ball: "Drop" }, obstacles: { box: "Solid box", ball: "Solid ball" } };

export function removeSelected(bench: Bench): void {
  const pick = bench.selected;
  if (!pick) return;
  bench.selected = undefined;
  void bench.edit((scene) => withItem(scene, pick));
}

/** A box that stands on the floor, or against the left or back wall, stays there. */
function resized({ centre, half }: Shape, axis: number, reach: number): Partial<Shape> {
  const stands = on(centre, axis) <= on(half, axis);
  return { half: half.with(axis, reach), centre: stands ? centre.with(axis, reach) : centre };
}

function picker(bench: Bench): Row {
  const select = make("select", { ariaLabel: "Shape" });
  const remove = make("button", { type: "button", onclick: () => removeSelected(bench) }, "Remove");
  const picks = () =>
    (["bodies", "obstacles"] as const).flatMap((list) =>
      itemsOf(bench.scene, list).map((_, index) => ({ list, index })),
    );
  select.onchange = () => {
    bench.selected = picks()[select.selectedIndex - 1];
  };
  let listed = "";
  return {
    element: make(
      "div",
      { className: "field" },
      make("span", {}, "Shape"),
      make("span", { className: "buttons" }, select, remove),
    ),
    follow() {
      const nameOf = (pick: Pick) => NAMES[pick.list][shapeOf(itemAt(bench.scene, pick) ?? {}).kind];
      const names = ["Choose one…", ...picks().map((pick, i) => `${i + 1}. ${nameOf(pick)}`)];
      if (names.join() !== listed) select.replaceChildren(...names.map((name) => make("option", {}, name)));
      listed = names.join();
      const { selected } = bench;
      select.selectedIndex =
        1 + picks().findIndex(({ list, index }) => list === selected?.list && index === selected.index);
      remove.disabled = !selected;
    },
  };
}

/** Everything that the tools do to a shape can be done here too, in numbers, and so with any keyboard or in depth. */
export function shapeRows(bench: Bench): Row[] {
  const item = () => itemAt(bench.scene, bench.selected) ?? {};
  const shape = () => shapeOf(item());
  const edit = (change: (scene: Scene, pick: Pick, item: Item) => Scene, gesture?: unknown) => {
    const pick = bench.selected;
    return pick && bench.edit((scene) => change(scene, pick, itemAt(scene, pick) ?? {}), gesture);
  };
  const reshape = (change: (shape: Shape) => Partial<Shape>, gesture?: unknown) =>
    edit((scene, pick, item) => withShape(scene, pick, { ...shapeOf(item), ...change(shapeOf(item)) }), gesture);
  const amend = (change: (item: Item) => Item, gesture?: unknown) =>
    edit((scene, pick, item) => withItem(scene, pick, { ...item, ...change(item) }), gesture);
  const add = (list: List, kind: Shape["kind"]) => async () => {
    const pick = { list, index: itemsOf(bench.scene, list).length };
    const centre = bench.scene.tank.map((size, axis) => size * (axis === 1 ? 0.75 : 0.5));
    await bench.edit((scene) => withShape(scene, pick, newShape(kind, centre, scene)));
    bench.selected = pick;
  };
  const clear = (list: List) => () => bench.edit((scene) => ({ ...scene, [list]: [] }));
  const perAxis = (row: (axis: number) => Row) =>
    AXES.map((_, axis) => when(() => axis < bench.scene.tank.length, row(axis)));
  const either = (most: number): [number, number] => [-rounded(most, 1), rounded(most, 1)];

  const place = (axis: number) =>
    slider(bench, {
      label: `Middle, ${AXES[axis]}`,
      ...METRES,
      range: () => [0, on(bench.scene.tank, axis)],
      read: () => on(shape().centre, axis),
      write: (value, gesture) => reshape(({ centre }) => ({ centre: centre.with(axis, value) }), gesture),
    });
  const size = (axis: number) =>
    slider(bench, {
      label: SIZES[axis] as string,
      ...METRES,
      range: () => [0, on(bench.scene.tank, axis)],
      read: () => 2 * on(shape().half, axis),
      write: (value, gesture) => reshape((shape) => resized(shape, axis, value / 2), gesture),
    });
  const radius = slider(bench, {
    label: "Radius",
    ...METRES,
    range: () => [0, Math.min(...bench.scene.tank) / 2],
    read: () => on(shape().half, 0),
    write: (value, gesture) => reshape(({ half }) => ({ half: half.map(() => value) }), gesture),
  });
  const velocity = (axis: number) =>
    slider(bench, {
      label: `Velocity, ${AXES[axis]}`,
      ...SPEED,
      range: () => either(bench.anchor.flow),
      read: () => on(item().velocity, axis),
      write: (value, gesture) =>
        amend(({ velocity }) => ({ velocity: (velocity ?? bench.scene.tank.map(() => 0)).with(axis, value) }), gesture),
    });
  const motion = (key: "spin" | "strain" | "shear" | "slosh", label: string, unit: typeof RATE) =>
    slider(bench, {
      label,
      ...unit,
      range: () => either(bench.anchor.flow / (key === "slosh" ? 4 : 2 * Math.max(...shape().half))),
      read: () => item()[key] ?? 0,
      write: (value, gesture) => amend(() => ({ [key]: value }), gesture),
    });

  return [
    buttons("Fluid", {
      "Add a block": add("bodies", "box"),
      "Add a drop": add("bodies", "ball"),
      Clear: clear("bodies"),
    }),
    buttons("Solids", {
      "Add a box": add("obstacles", "box"),
      "Add a ball": add("obstacles", "ball"),
      Clear: clear("obstacles"),
    }),
    picker(bench),
    when(
      () => bench.selected,
      ...perAxis(place),
      when(() => item().box, ...perAxis(size)),
      when(() => item().ball, radius),
    ),
    when(
      () => bench.selected?.list === "obstacles",
      choice<Side>(bench, {
        label: "Surface",
        options: { "free-slip": "Slippery", "no-slip": "Sticky" },
        read: () => item().surface ?? "free-slip",
        write: (surface) => amend(() => ({ surface })),
      }),
    ),
    when(
      () => bench.selected?.list === "bodies",
      ...perAxis(velocity),
      motion("spin", "Spin", { unit: "rad/s", spoken: "radians per second" }),
      motion("strain", "Stretch", RATE),
      motion("shear", "Shear", RATE),
      motion("slosh", "Slosh", SPEED),
    ),
  ];
}
