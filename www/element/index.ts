/** `<sph-fluid>`: a live figure. Importing this module defines the element. */

import type { ScenePatch } from "../api/index.ts";
import { type Connection, connect } from "../engine/connect.ts";
import type { FigureStats, Report, Setup } from "../engine/protocol.ts";
import { viewOf } from "../views/index.ts";
import type { View } from "../views/view.ts";
import type { Look, Scene } from "../wasm/meniscus.js";
import { performKey } from "./actions.ts";
import { Chrome } from "./chrome.ts";
import type { Fluid } from "./fluid.ts";
import { showLegend } from "./legend.ts";
import { listenToArrows, listenToPointer, type Stirrer } from "./pointer.ts";
import { sizeOf, themeOf, watch } from "./surroundings.ts";

export type { FigureStats };

type EngineFace = Connection["engine"];

const SLOW_MOTION = 0.2;
/** A scene does not replay until the reader has left it alone for this long. */
const HANDS_OFF_MS = 5000;

export class SphFluid extends HTMLElement implements Fluid {
  static observedAttributes = ["scene", "count", "cues"];

  readonly #chrome = new Chrome(this);
  #session: { connection: Promise<Connection>; stop: AbortController } | undefined;
  #engine: EngineFace | undefined;
  #ready: Promise<void> = Promise.resolve();
  /** Counts loads and replays, so that one which has been overtaken can give up. */
  #turn = 0;
  #view: View | undefined;
  #stats: FigureStats | undefined;
  #settings: Scene | undefined;
  #original: Scene | undefined;
  #paused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  #slow = false;
  #visible = false;
  #changing = false;
  #touchedAt = Number.NEGATIVE_INFINITY;

  constructor() {
    super();
    const stirrer: Stirrer = {
      stir: (stroke) => this.#touch()?.stir(stroke),
      splash: (x, y) => this.#touch()?.splash(x, y),
    };
    listenToPointer(this.#chrome.surface, stirrer);
    listenToArrows(this.#chrome.surface, stirrer);
    this.addEventListener("keydown", (event) => performKey(event, this));
  }

  connectedCallback(): void {
    const stop = new AbortController();
    const { surface } = this.#chrome;
    const connection = connect(this.#chrome.newCanvas(), (report) => this.#receive(report));
    this.#session = { connection, stop };
    this.#paused ||= this.hasAttribute("paused");
    this.#chrome.bindPanel(stop.signal);
    this.#chrome.showPlayback();
    const watcher = {
      resized: () => this.#engine?.resize(sizeOf(surface)),
      recoloured: () => this.#engine?.setTheme(themeOf(surface)),
      seen: (visible: boolean) => {
        this.#visible = visible;
        void this.#sendPlayback();
      },
    };
    watch(surface, watcher, stop.signal);
    this.#load();
  }

  disconnectedCallback(): void {
    this.#session?.stop.abort();
    this.#session?.connection.then(({ close }) => close()).catch(() => {});
    this.#session = this.#engine = this.#view = undefined;
    this.#turn += 1;
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (!this.#session || before === after) return;
    if (name !== "cues") this.#load();
    else if (this.#view && !this.#changing) void this.#engine?.setLook(this.#look(this.#view));
  }

  /** Resolves when the scene last asked for is on screen. */
  get ready(): Promise<void> {
    return this.#ready;
  }

  get stats(): FigureStats | undefined {
    return this.#stats;
  }

  /** The running scene, with every change made to it. */
  get settings(): Scene | undefined {
    return this.#settings;
  }

  /** The running scene as it was loaded. */
  get original(): Scene | undefined {
    return this.#original;
  }

  get paused(): boolean {
    return this.#paused;
  }

  get slow(): boolean {
    return this.#slow;
  }

  set slow(slow: boolean) {
    this.#slow = slow;
    void this.#sendPlayback();
  }

  play(): Promise<void> {
    this.#paused = false;
    return this.#sendPlayback();
  }

  pause(): Promise<void> {
    this.#paused = true;
    return this.#sendPlayback();
  }

  /** Pauses, and takes solver steps. */
  async step(steps = 1): Promise<void> {
    await this.pause();
    await this.#command((engine) => engine.step(steps));
  }

  /** Jumps ahead by simulated seconds. */
  advance(seconds: number): Promise<void> {
    return this.#command((engine) => engine.advance(seconds));
  }

  /** Starts again with the present settings, and with about `count` particles if that is given. */
  reset(count?: number): Promise<void> {
    return this.#command((engine) => engine.restart(count));
  }

  /** Starts again with the scene's own settings. */
  restore(): Promise<void> {
    this.#load();
    return this.#ready;
  }

  /** Changes the running scene. Bad input is refused, and changes nothing. */
  set(patch: ScenePatch): Promise<void> {
    return this.#command((engine) => engine.set(patch));
  }

  #touch(): EngineFace | undefined {
    this.#touchedAt = performance.now();
    return this.#engine;
  }

  async #command(run: (engine: EngineFace) => Promise<void>): Promise<void> {
    // A scene that was refused leaves the one before it running, and open to commands.
    await this.#ready.catch(() => {});
    const engine = this.#touch();
    if (!engine) throw new Error("The figure is not running.");
    await run(engine);
  }

  async #sendPlayback(): Promise<void> {
    this.#chrome.showPlayback();
    await this.#engine?.setPlayback(!this.#paused && this.#visible, this.#slow ? SLOW_MOTION : 1);
  }

  #look(view: View): Look {
    const cues = this.getAttribute("cues")?.split(/\s+/) ?? [];
    return Object.assign({}, view.look, ...cues.map((cue) => view.cues?.[cue]));
  }

  #setup(scene: string, view: View): Setup {
    const { width, height } = sizeOf(this.#chrome.surface);
    const count = this.getAttribute("count");
    return {
      scene,
      overrides: view.fit?.(Number(this.getAttribute("aspect")) || width / height) ?? {},
      count: count === null ? view.count : Number(count),
      look: this.#look(view),
      marks: view.marks ?? [],
      speed: view.speed,
    };
  }

  #load(): void {
    this.#ready = this.#change(async (engine) => {
      const scene = this.getAttribute("scene") ?? "intro";
      const view = viewOf(scene);
      await engine.load(this.#setup(scene, view));
      this.#view = view;
      this.#original = this.#settings;
      this.#chrome.surface.ariaLabel = view.description;
      this.dispatchEvent(new Event("settings"));
      if (this.#paused && !this.hasAttribute("paused")) await engine.advance(view.still);
    });
    this.#ready.catch((error: Error) => this.#fail(error.message, false));
  }

  /** Swaps the simulation behind a fade. One that is overtaken waits for the one that overtook it. */
  async #change(swap: (engine: EngineFace) => Promise<void>): Promise<void> {
    const turn = ++this.#turn;
    this.#changing = true;
    try {
      const [connection] = await Promise.all([this.#session?.connection, this.#chrome.fade(false)]);
      if (turn !== this.#turn) return this.#session && (await this.#ready);
      const engine = connection?.engine as EngineFace;
      if (this.#engine !== engine) {
        this.#engine = engine;
        void engine.resize(sizeOf(this.#chrome.surface));
        void engine.setTheme(themeOf(this.#chrome.surface));
        void this.#sendPlayback();
      }
      await swap(engine);
    } finally {
      if (turn === this.#turn) {
        this.#changing = false;
        if (this.#view) void this.#engine?.setLook(this.#look(this.#view));
        void this.#chrome.fade(true);
      }
    }
  }

  #receive(report: Report): void {
    if ("legend" in report) showLegend(this.#chrome.legend, report.legend);
    else if ("failure" in report) this.#fail(report.failure, true);
    else if ("scene" in report) {
      this.#settings = report.scene;
      this.#chrome.showNotice();
      this.dispatchEvent(new Event("settings"));
    } else {
      this.#stats = report.stats;
      this.#chrome.showStats(report.stats);
      this.dispatchEvent(new Event("stats"));
      this.#replayIfOver(report.stats.time);
    }
  }

  #replayIfOver(time: number): void {
    const over = time > (this.#view?.replay ?? Number.POSITIVE_INFINITY);
    const leftAlone = performance.now() - this.#touchedAt > HANDS_OFF_MS;
    if (!over || !leftAlone || this.#paused || this.#changing) return;
    this.#ready = this.#change((engine) => engine.restart());
    this.#ready.catch((error: Error) => this.#fail(error.message, false));
  }

  #fail(message: string, canRestart: boolean): void {
    this.#chrome.showNotice(message, canRestart);
    this.dispatchEvent(new ErrorEvent("error", { message }));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "sph-fluid": SphFluid;
  }
}

if (!customElements.get("sph-fluid")) customElements.define("sph-fluid", SphFluid);
