/** `<sph-fluid>`: a live figure. Importing this module defines the element. docs/element.md describes it. */

import type { ScenePatch } from "../api/index.ts";
import type { EngineFace } from "../engine/connect.ts";
import type { Count, EngineChoice, FigureMethods, FigureStats } from "../engine/protocol.ts";
import { viewOf } from "../views/index.ts";
import type { View } from "../views/view.ts";
import type { Look, Scene, Stats } from "../wasm/meniscus.js";
import { performKey } from "./actions.ts";
import { Chrome } from "./chrome.ts";
import { problemWithEngine } from "./engines.ts";
import type { Fluid } from "./fluid.ts";
import { listenToOrbit } from "./orbit.ts";
import { Player } from "./player.ts";
import { listenToArrows, listenToPointer, type Tool } from "./pointer.ts";
import type { Run } from "./run.ts";
import { sizeOf } from "./surroundings.ts";

export type { EngineChoice, FigureStats, Tool, View };

export interface LoadOptions {
  /** Laid over the scene, as if by `set`. */
  changes?: ScenePatch;
  /** About how many particles to use, or `scene` to keep the scene's own spacing. */
  count?: Count;
  /** How to show it. The default is the view of the same name, or a plain one. */
  view?: View;
  /** Until the run is stirred on purpose, a passing mouse leaves it alone. */
  repeatable?: boolean;
}

type Rest<List> = List extends [unknown, unknown, ...infer Others] ? Others : never;

export class SphFluid extends HTMLElement implements Fluid {
  static observedAttributes = ["scene", "count", "cues", "link", "engine"];

  /** What the pointer and the arrow keys do in place of stirring and splashing. */
  tool: Tool | undefined;
  readonly #chrome = new Chrome(this);
  readonly #player = new Player(this, this.#chrome);
  #inspector: { stop: AbortController; wasPlaying: boolean; tool: Tool } | undefined;

  constructor() {
    super();
    const hand: Tool = {
      move: (stroke, pressed) => {
        if (pressed || !this.#player.run?.repeatable || this.stats?.stirred) this.#player.touch()?.stir(stroke);
      },
      tap: (x, y) => this.#player.touch()?.splash(x, y),
    };
    const inUse = () => {
      this.#player.touch();
      return this.#inspector?.tool ?? this.tool ?? hand;
    };
    listenToOrbit(this.#chrome.surface, {
      isVolume: () => this.settings?.tank.length === 3,
      dragTurns: () => !this.tool,
      turn: (turn) => this.#player.touch()?.turn(turn),
    });
    listenToPointer(this.#chrome.surface, inUse);
    listenToArrows(this.#chrome.surface, inUse);
    this.addEventListener("keydown", (event) => performKey(event, this));
  }

  connectedCallback(): void {
    this.#player.paused ||= this.hasAttribute("paused");
    this.#player.open();
    this.#loadAttributes();
  }

  disconnectedCallback(): void {
    this.#player.close();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (name === "engine") this.#chooseEngine(after);
    else if (name === "cues") this.#player.sendLook();
    else if (this.#player.isOpen) this.#loadAttributes();
  }

  /** Resolves when the scene last asked for is on screen, on the engine last asked for. */
  get ready(): Promise<void> {
    return this.#player.ready;
  }

  get stats(): FigureStats | undefined {
    return this.#player.stats;
  }

  /** The instruments since the run started: for each moment, a reading from each pane. */
  get history(): readonly Stats[][] {
    return this.#player.history.readings;
  }

  /** The running scene, with every change made to it. */
  get settings(): Scene | undefined {
    return this.#player.settings;
  }

  /** The running scene, without those changes. */
  get original(): Scene | undefined {
    return this.#player.original;
  }

  /** Those changes, as one patch. */
  get changes(): ScenePatch {
    return this.#player.run?.changes ?? {};
  }

  /** The name of the preset that is running, if it is one. */
  get preset(): string | undefined {
    const scene = this.#player.run?.scene;
    return typeof scene === "string" ? scene : undefined;
  }

  get view(): View | undefined {
    return this.#player.run?.view;
  }

  /** The engine asked for. `stats.engine` is the one that runs. Null goes back to the view's own choice. */
  get engine(): EngineChoice {
    return this.#player.engineChoice;
  }

  set engine(engine: EngineChoice | null) {
    const problem = problemWithEngine(engine);
    if (problem) throw new RangeError(problem);
    if (engine === null) this.removeAttribute("engine");
    else this.setAttribute("engine", engine);
  }

  /** Whether the GPU has had any part in this run, which then will not repeat bit for bit. */
  get usedGpu(): boolean {
    return this.#player.usedGpu;
  }

  get paused(): boolean {
    return this.#player.paused;
  }

  get slow(): boolean {
    return this.#player.slow;
  }

  set slow(slow: boolean) {
    this.#player.slow = slow;
    void this.#player.sendPlayback();
  }

  get inspecting(): boolean {
    return this.#inspector !== undefined;
  }

  /** Opening the inspector pauses, so that its numbers can be read. Closing it plays on. */
  set inspecting(open: boolean) {
    if (open === this.inspecting) return;
    const panel = this.#chrome.showInspector(open);
    this.#player.held = open;
    if (this.#inspector) {
      this.#inspector.stop.abort();
      if (this.#inspector.wasPlaying) void this.play();
      this.#inspector = undefined;
      return;
    }
    const inspector = { stop: new AbortController(), wasPlaying: !this.paused, tool: {} };
    const { signal } = inspector.stop;
    this.#inspector = inspector;
    void this.pause();
    void import("./inspector/index.ts").then(({ inspect }) => {
      if (!signal.aborted) inspector.tool = inspect(panel, this, this.#player, signal);
    });
  }

  /** Laid over the view's look and its cues, in this scene and in later ones. */
  get look(): Partial<Look> {
    return this.#player.look;
  }

  set look(look: Partial<Look>) {
    this.#player.look = look;
    this.#player.water = undefined;
    this.#player.sendLook();
  }

  /** Whether the fluid is drawn as a continuous surface. Setting it lasts until another scene is loaded. */
  get water(): boolean {
    return this.#player.showsWater;
  }

  set water(water: boolean) {
    this.#player.water = water;
    this.#player.sendLook();
  }

  play(): Promise<void> {
    this.#player.paused = false;
    return this.#player.sendPlayback();
  }

  pause(): Promise<void> {
    this.#player.paused = true;
    return this.#player.sendPlayback();
  }

  /** Pauses, and takes solver steps. */
  async step(steps = 1): Promise<void> {
    await this.pause();
    await this.#player.use((engine) => engine.step(steps));
  }

  /** Jumps ahead by simulated seconds. */
  advance(seconds: number): Promise<void> {
    this.#player.touch();
    return this.#player.use((engine) => engine.advance(seconds));
  }

  /** Starts again with the present settings, and with this count and these changes if they are given. */
  reset(count?: Count, changes?: ScenePatch): Promise<void> {
    return this.#player.restart(changes, count);
  }

  /** Starts again with the scene's own settings. */
  restore(): Promise<void> {
    const run = this.#player.run;
    return run ? this.load(run.scene, { view: run.view }) : this.ready;
  }

  /** Changes the running scene. Bad input is refused, and changes nothing. */
  set(patch: ScenePatch): Promise<void> {
    return this.#player.set(patch);
  }

  /** Fades to a preset or a scene of your own. If it is refused, the one that was running goes on. */
  load(scene: string | Scene, options: LoadOptions = {}): Promise<void> {
    this.#begin(scene, options);
    return this.ready;
  }

  /** Gives the running scene another view's look and speed. */
  restyle(view: View): Promise<void> {
    return this.#player.restyle(view);
  }

  /** Opens the dialog that copies a link or embed code, and saves files. */
  async share(): Promise<void> {
    (await import("../share/dialog.ts")).showShareDialog(this);
  }

  /** Shows a message over the figure, as plain text, until it is closed or a scene starts. */
  notify(message: string): void {
    this.#chrome.showNotice(message);
  }

  /** Runs work on the engine, whether or not a scene is running. Not a stable interface. */
  ask<T>(work: (engine: EngineFace) => Promise<T>): Promise<T> {
    return this.#player.ask(work);
  }

  /** Calls a method of the Rust `Figure`, in the main pane unless one is given. Not a stable interface. */
  call<Name extends keyof FigureMethods>(method: Name, args: Parameters<FigureMethods[Name]>, pane?: number) {
    return this.#player.use((engine) => engine.call(method, args, pane)) as Promise<ReturnType<FigureMethods[Name]>>;
  }

  /** As `call`, for a method whose first two arguments are a pixel, in the pane under a tool's point. */
  callAt<Name extends keyof FigureMethods>(
    method: Name,
    x: number,
    y: number,
    ...args: Rest<Parameters<FigureMethods[Name]>>
  ) {
    const result = this.#player.use((engine) => engine.callAt(method, x, y, args));
    return result as Promise<ReturnType<FigureMethods[Name]>>;
  }

  #chooseEngine(value: string | null): void {
    const problem = problemWithEngine(value);
    const complain = () => value === this.getAttribute("engine") && this.#player.complain(`${problem}.`);
    if (!problem) this.#player.chooseEngine((value ?? undefined) as EngineChoice | undefined);
    else if (this.#player.run) complain();
    // The start of a scene takes any message away.
    else this.addEventListener("start", complain, { once: true });
  }

  #loadAttributes(): void {
    const link = this.getAttribute("link");
    if (link === null) this.#begin(this.getAttribute("scene") ?? "intro", {});
    else void this.#openLink(link);
  }

  /** A link that cannot be opened gives way to the `scene` attribute, with a notice. */
  async #openLink(link: string): Promise<void> {
    let problem: string | undefined;
    const describe = async (engine: EngineFace) => {
      const { openingFor, problemWith, readLink } = await import("../share/opening.ts");
      try {
        const { scene, options, show } = await openingFor(await readLink(link, engine), engine);
        this.#player.slow = show.slow ?? false;
        this.#player.paused ||= show.paused ?? false;
        void this.#player.sendPlayback();
        return this.#describe(scene, options);
      } catch (error) {
        problem = problemWith(error as Error);
        return this.#describe(this.getAttribute("scene") ?? "intro", {});
      }
    };
    await this.#player.begin(describe).catch(() => {});
    if (problem && link === this.getAttribute("link")) this.#player.complain(problem);
  }

  #begin(scene: string | Scene, options: LoadOptions): void {
    // The figure shows its own errors, and `ready` carries them.
    this.#player.begin(() => this.#describe(scene, options)).catch(() => {});
  }

  #describe(scene: string | Scene, { changes = {}, count, view, repeatable = false }: LoadOptions): Run {
    const shown = view ?? viewOf(typeof scene === "string" ? scene : "");
    const { width, height } = sizeOf(this.#chrome.surface);
    const fit = shown.fit?.(Number(this.getAttribute("aspect")) || width / height) ?? {};
    const asked = count ?? (this.hasAttribute("count") ? Number(this.getAttribute("count")) : undefined);
    return { scene, view: shown, fit, changes, count: asked, fixed: asked !== undefined, repeatable };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "sph-fluid": SphFluid;
  }
}

if (!customElements.get("sph-fluid")) customElements.define("sph-fluid", SphFluid);
