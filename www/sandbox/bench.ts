/** The sandbox's state. Every change goes through here, one at a time, on its way to the figure. */

import type { EngineChoice, SphFluid } from "../element/index.ts";
import type { Link, Show } from "../share/link.ts";
import { flowOf, viewFor } from "../share/show.ts";
import { viewOf } from "../views/index.ts";
import type { Scene } from "../wasm/meniscus.js";
import { affordable, rounded, withFluid } from "./edits.ts";
import { setups } from "./history.ts";
import { itemAt, type Pick } from "./shapes.ts";

/** The speed of sound stays this many times the fastest flow, at least. Below it, the method has no meaning. */
export const LEAST_STIFFNESS = 3;
const FIRST_SHOW: Show = { as: "water", plots: ["energy"] };

/** Kept from one visit to the next, but no part of a set-up: one that is reloaded or shared starts on the CPU. */
let chosenEngine: EngineChoice | null = null;

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const startOf = ({ tank, spacing, bodies }: Scene) => [tank, spacing, bodies];

/** A scene, and the fastest that its fluid could flow, in m/s. */
export interface Measured {
  scene: Scene;
  flow: number;
}

/** Fires `change` when there is something new to show. */
export class Bench extends EventTarget implements Measured {
  readonly fluid: SphFluid;
  scene: Scene;
  flow = 1;
  /** The scene as it was opened. The sliders' ranges follow this, so that they hold still. */
  anchor: Measured;
  show = FIRST_SHOW;
  /** What the sandbox last did unasked, or why it refused. */
  remark = "";
  #selected: Pick | undefined;
  readonly #signal: AbortSignal;
  /** By gesture: a later step of a drag takes the place of one that is still waiting. */
  readonly #waiting = new Map<unknown, () => Promise<void>>();
  #working: Promise<void> | undefined;
  #lastGesture: unknown;

  /** Takes up the saved set-up, or else the scene that is running. */
  constructor(fluid: SphFluid, signal: AbortSignal) {
    super();
    [this.fluid, this.#signal, this.scene] = [fluid, signal, fluid.settings as Scene];
    this.anchor = { scene: this.scene, flow: this.flow };
    if (chosenEngine) fluid.engine = chosenEngine;
    signal.addEventListener("abort", () => {
      if (chosenEngine) fluid.engine = null;
    });
    const open = (link: Link, repeatable: boolean) => this.#queue(() => this.#open(link, repeatable));
    // Should the saved one be refused, the one that is running is ready to be used.
    void this.#queue(() => this.#adopt(true));
    if (setups.present) void open(setups.present, setups.takeOffer());
    setups.addEventListener("offer", () => open(setups.present as Link, setups.takeOffer()), { signal });
    // The figure has controls of its own.
    const follow = () => {
      if (this.busy || (same(fluid.settings, this.scene) && fluid.water === (this.show.as === "water"))) return;
      void this.#change(() => this.#adopt(false));
    };
    for (const type of ["settings", "stats"]) fluid.addEventListener(type, follow, { signal });
  }

  get busy(): boolean {
    return this.#working !== undefined;
  }

  get selected(): Pick | undefined {
    return itemAt(this.scene, this.#selected) && this.#selected;
  }

  set selected(pick: Pick | undefined) {
    this.#selected = pick;
    this.dispatchEvent(new Event("change"));
  }

  say(remark: string): void {
    this.remark = remark;
    this.dispatchEvent(new Event("change"));
  }

  /** Changes with the same `gesture` in a row are undone together. A change to the start restarts the run. */
  edit(change: (scene: Scene) => Scene, gesture?: unknown): Promise<void> {
    return this.#change(async () => {
      const draft = change(this.scene);
      await this.#run(await this.#calmed(same(draft.bodies, this.scene.bodies) ? draft : affordable(draft)));
    }, gesture);
  }

  restyle(show: Show, gesture?: unknown): Promise<void> {
    return this.#change(async () => {
      this.show = { ...this.show, ...show };
      await this.#settle(this.flow);
    }, gesture);
  }

  runOn(engine: EngineChoice): Promise<void> {
    return this.#queue(async () => {
      this.fluid.engine = chosenEngine = engine;
      await this.fluid.ready;
      if (this.fluid.stats?.engine === "gpu") this.remark = "On the GPU, a run does not repeat bit for bit.";
    });
  }

  /** A preset, with as many particles as suit this device, shown much as its chapter shows it. */
  startFrom(name: string): Promise<void> {
    return this.#change(async () => {
      const { look, speed, count } = viewOf(name);
      const scene = await this.fluid.ask((engine) => engine.resolve(name, {}));
      const colour = look.colour.by === "startHeight" ? "dye" : look.colour.by;
      const show = {
        as: look.water ? "water" : "particles",
        colour,
        map: look.colour.map,
        speed,
        plots: this.show.plots,
      };
      await this.fluid.load(scene, { view: { ...viewFor(scene, await this.#flowOf(scene), show), count } });
      [this.show, this.#selected] = [show, undefined];
      await this.#adopt(true);
    });
  }

  travel(way: "undo" | "redo"): Promise<void> {
    const step = async () => {
      const link = setups[way]();
      if (!link) return;
      [this.show, this.#lastGesture] = [link.show ?? {}, undefined];
      await this.#run({ scene: link.scene, flow: await this.#flowOf(link.scene) });
    };
    return this.#queue(step);
  }

  async #open({ scene, show: { paused, slow, ...show } = {} }: Link, repeatable: boolean): Promise<void> {
    if (repeatable) [this.fluid.slow, this.fluid.engine, chosenEngine] = [slow ?? false, null, null];
    if (repeatable && paused) await this.fluid.pause();
    await this.fluid.load(scene, { count: "scene", repeatable, view: viewFor(scene, await this.#flowOf(scene), show) });
    [this.show, this.#selected, this.#lastGesture] = [show, undefined, undefined];
    await this.#adopt(true);
    if (repeatable && setups.canUndo) this.remark = "Your own set-up is safe: Undo brings it back.";
  }

  async #run({ scene, flow }: Measured): Promise<void> {
    this.#signal.throwIfAborted();
    const isNew = scene.tank.length !== this.scene.tank.length;
    if (isNew) await this.fluid.load(scene, { count: "scene", view: viewFor(scene, flow, this.show) });
    else if (!same(startOf(scene), startOf(this.scene))) await this.fluid.reset("scene", scene);
    else if (!same(scene, this.scene)) await this.fluid.set(scene);
    await this.#settle(flow, isNew);
  }

  async #adopt(isNew: boolean): Promise<void> {
    this.show = { ...this.show, as: this.fluid.water ? "water" : "particles" };
    await this.#settle(await this.#flowOf(this.fluid.settings as Scene), isNew);
  }

  /** Takes the figure's word for what is running, and shows it as the reader has chosen. */
  async #settle(flow: number, isNew = false): Promise<void> {
    this.#signal.throwIfAborted();
    [this.scene, this.flow] = [this.fluid.settings as Scene, flow];
    if (isNew) this.anchor = { scene: this.scene, flow };
    // The speed of playback is settled once, or stronger gravity would only slow the clock.
    this.show = { ...this.show, speed: viewFor(this.scene, flow, this.show).speed };
    const view = viewFor(this.scene, flow, this.show);
    if (!same(view, this.fluid.view) || view.look.water !== this.fluid.water) await this.fluid.restyle(view);
  }

  /** Fills in defaults, and stiffens the fluid if the change would let it outrun its own sound. */
  async #calmed(draft: Scene): Promise<Measured> {
    // A dragged solid must not wait for answers that cannot have changed.
    if (same({ ...draft, obstacles: 0 }, { ...this.scene, obstacles: 0 })) return { scene: draft, flow: this.flow };
    const [scene, flow] = await Promise.all([
      this.fluid.ask((engine) => engine.resolve(draft, {})),
      this.#flowOf(draft),
    ]);
    const [before, asked] = [this.scene, scene].map(({ fluid }) => fluid?.soundSpeed ?? 0) as [number, number];
    // A scene that came softer than that may stay as soft, but no softer.
    const stiffness = Math.min(LEAST_STIFFNESS, before / this.flow);
    const moving = asked < before ? (this.fluid.stats?.maxSpeed ?? 0) : 0;
    const least = Math.max(stiffness * flow, Math.min(stiffness * moving, before));
    if (asked > 0.98 * least) return { scene, flow };
    const soundSpeed = rounded(least);
    this.remark = `The speed of sound is now ${soundSpeed} m/s, to stay ahead of the flow.`;
    return { scene: withFluid(scene, { soundSpeed }), flow };
  }

  #flowOf(scene: Scene): Promise<number> {
    return this.fluid.ask((engine) => flowOf(scene, engine));
  }

  /** Work that leaves a step to undo. */
  #change(work: () => Promise<void>, gesture?: unknown): Promise<void> {
    return this.#queue(async () => {
      const before = { scene: this.scene, show: this.show };
      await work();
      const after = { scene: this.scene, show: this.show };
      if (same(before, after)) return;
      // Someone who only passes by leaves nothing behind.
      if (!setups.present) setups.record(before, false);
      setups.record(after, gesture !== undefined && gesture === this.#lastGesture);
      this.#lastGesture = gesture;
    }, gesture);
  }

  /** Resolves when nothing is left waiting. */
  #queue(work: () => Promise<void>, gesture: unknown = work): Promise<void> {
    this.#waiting.set(gesture, work);
    if (!this.busy) queueMicrotask(() => this.dispatchEvent(new Event("change")));
    this.#working ??= Promise.resolve().then(async () => {
      for (const [key, next] of this.#waiting) {
        this.#waiting.delete(key);
        if (this.#signal.aborted) break;
        this.remark = "";
        await next().catch((error: Error) => {
          this.remark = error.message;
        });
        if (this.#waiting.size === 0) this.#working = undefined;
        if (!this.#signal.aborted) this.dispatchEvent(new Event("change"));
        if (!this.busy) break;
      }
    });
    return this.#working;
  }
}
