/** Turns a link's words for how to show a scene into a view, with scales that suit the scene. */

import type { EngineFace } from "../engine/connect.ts";
import { plainLook, type View } from "../views/view.ts";
import type { Colouring, ColourMap, Overlay, Scene } from "../wasm/meniscus.js";
import type { Show } from "./link.ts";

/** A scene, and the fastest that its fluid could flow, in m/s. */
interface Scales {
  scene: Scene;
  flow: number;
}

const round = (value: number) => Number(value.toPrecision(1));
const heightOf = ({ box, ball }: Scene["bodies"][number]) =>
  box?.max[1] ?? (ball?.center[1] ?? 0) + (ball?.radius ?? 0);

export const COLOURS = {
  speed: { label: "Speed", scale: ({ flow }) => ({ by: "speed", map: "water", range: [0, round(0.75 * flow)] }) },
  pressure: {
    label: "Pressure",
    scale: ({ scene, flow }) => ({
      by: "pressure",
      map: "heat",
      range: [0, round(0.4 * (scene.fluid?.density ?? 1000) * flow ** 2)],
    }),
  },
  density: {
    label: "Density",
    // A summed density falls by a third or more at the surface.
    scale: ({ scene }) => ({
      by: "density",
      map: "depth",
      range: scene.solver?.density === "summed" ? [0.6, 1.1] : [0.99, 1.01],
    }),
  },
  dye: {
    label: "Dye",
    scale: ({ scene }) => ({
      by: "startHeight",
      map: "heat",
      range: [0, Math.max(0, ...scene.bodies.map(heightOf)) || (scene.tank[1] ?? 1)],
      bands: 6,
    }),
  },
} satisfies Record<string, { label: string; scale(scales: Scales): Colouring }>;

export const MAPS = { water: "Blue", depth: "Green", heat: "Heat", honey: "Honey" } satisfies Partial<
  Record<ColourMap, string>
>;

export const OVERLAYS = {
  gravity: { label: "Gravity", draw: () => [{ draw: "gravity" }] },
  streaks: { label: "Streaks", draw: ({ scene, flow }) => [{ draw: "streaks", seconds: (5 * scene.spacing) / flow }] },
  mesh: {
    label: "Velocity arrows",
    draw({ scene, flow }) {
      const cell = Math.max(...scene.tank) / 20;
      return [{ draw: "meshArrows", cell, seconds: (1.5 * cell) / flow }];
    },
  },
  cells: { label: "Grid cells", draw: () => [{ draw: "cells" }] },
  trail: { label: "One particle’s path", draw: () => [{ draw: "trail", mark: 0 }] },
  ring: {
    label: "Its neighbours",
    draw: () => [
      { draw: "weights", mark: 0 },
      { draw: "ring", mark: 0 },
    ],
  },
} satisfies Record<string, { label: string; draw(scales: Scales): Overlay[] }>;

/** The entry of this name, if this release has one. */
export function known<Entry>(table: Record<string, Entry>, name: string | undefined): Entry | undefined {
  return name !== undefined && Object.hasOwn(table, name) ? table[name] : undefined;
}

/** The solver's default speed of sound is ten times the fastest flow that it foresees. */
export async function flowOf(scene: Scene, engine: EngineFace): Promise<number> {
  const { fluid } = await engine.resolve(scene, { fluid: { soundSpeed: null } });
  return (fluid?.soundSpeed ?? 1) / 10;
}

/** `scene` has every default filled in. */
export function viewFor(scene: Scene, flow: number, show: Show): View {
  const scales = { scene, flow };
  const colour: Colouring = (known(COLOURS, show.colour) ?? COLOURS.speed).scale(scales);
  const overlays = (show.overlays ?? []).flatMap((name): Overlay[] => known(OVERLAYS, name)?.draw(scales) ?? []);
  const [{ box, ball } = {}] = scene.bodies;
  const middle = ball?.center ?? box?.min.map((low, axis) => (low + (box.max[axis] ?? low)) / 2);
  return {
    description: scene.description || "A fluid in a tank.",
    look: {
      ...plainLook,
      water: show.as === "water",
      colour: { ...colour, map: known(MAPS, show.map) ? (show.map as ColourMap) : colour.map },
      overlays: [...plainLook.overlays, ...overlays],
    },
    marks: middle ? [middle] : [],
    count: [1000, 20_000],
    // By default the fastest fluid takes a second to cross the tank.
    speed: show.speed ?? round(Math.max(...scene.tank) / flow),
    plotted: Boolean(show.plots?.length),
    still: 0,
    show,
  };
}
