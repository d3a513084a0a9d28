/** Loads, changes, replays and recovers runs on an engine. The element is its public face. */

import type { ScenePatch } from "../api/index.ts";
import type { EngineFace } from "../engine/connect.ts";
import { merge } from "../engine/merge.ts";
import type { Count, EngineChoice, Failure, FigureStats, Report } from "../engine/protocol.ts";
import type { View } from "../views/view.ts";
import type { Look, Scene } from "../wasm/meniscus.js";
import type { Chrome } from "./chrome.ts";
import { History } from "./history.ts";
import { lookOf, type Run, replayOf, setupOf } from "./run.ts";
import { Session } from "./session.ts";
import { diagnose, hasRunAway } from "./switches.ts";

const SLOW_MOTION = 0.2;
/** A scene does not replay until the reader has left it alone for this long. */
const HANDS_OFF_MS = 5000;

export class Player {
  run: Run | undefined;
  stats: FigureStats | undefined;
  settings: Scene | undefined;
  original: Scene | undefined;
  paused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  slow = false;
  /** Laid over the view's look and its cues. */
  look: Partial<Look> = {};
  /** The reader's choice between water and particles, in this scene. */
  water: boolean | undefined;
  /** While this is true, the scene does not replay. */
  held = false;
  /** Whether the GPU has had any part in this run. */
  usedGpu = false;
  readonly history = new History();
  readonly #host: HTMLElement;
  readonly #chrome: Chrome;
  #session: Session | undefined;
  #ready: Promise<void> = Promise.resolve();
  #lastChange: Promise<void> = Promise.resolve();
  /** Counts loads and replays, so that one which has been overtaken can give up. */
  #turn = 0;
  #changing = false;
  #stopped: Failure["kind"] | undefined;
  #touchedAt = Number.NEGATIVE_INFINITY;
  #askedEngine: EngineChoice | undefined;
  /** Why the GPU is not in use, once the reader has been told. Each replay would say it again. */
  #told: string | undefined;

  constructor(host: HTMLElement, chrome: Chrome) {
    this.#host = host;
    this.#chrome = chrome;
  }

  get isOpen(): boolean {
    return this.#session !== undefined;
  }

  get showsWater(): boolean {
    return this.run !== undefined && this.#lookOf(this.run).water === true;
  }

  get engineChoice(): EngineChoice {
    return this.#engineFor(this.run);
  }

  get ready(): Promise<void> {
    this.#session?.hurry();
    return this.#ready;
  }

  open(): void {
    this.#session?.close();
    this.#session = new Session(this.#chrome.surface, (report) => this.#receive(report));
    this.#stopped = undefined;
    void this.sendPlayback();
  }

  close(): void {
    this.#session?.close();
    this.#session = undefined;
  }

  /** The engine, for something that the reader did. */
  touch(): EngineFace | undefined {
    this.#touchedAt = performance.now();
    return this.#session?.engine;
  }

  /** Runs work on the engine, once any scene that is on its way has arrived. */
  async use<T>(work: (engine: EngineFace, run: Run) => Promise<T>): Promise<T> {
    // A scene that was refused leaves the one before it running, and open to commands.
    await this.ready.catch(() => {});
    const [session, run] = [this.#session, this.run];
    if (!session?.engine || !run) throw new Error("The figure is not running.");
    return session.during(work(session.engine, run));
  }

  /** Runs work that needs no scene. */
  async ask<T>(work: (engine: EngineFace) => Promise<T>): Promise<T> {
    const session = this.#session;
    if (!session) throw new Error("The figure is not in a document.");
    session.hurry();
    return session.during(work(await session.started));
  }

  async sendPlayback(): Promise<void> {
    this.#chrome.showPlayback(this.paused, this.slow);
    await this.#session?.play(!this.paused && this.#stopped !== "unstable", this.slow ? SLOW_MOTION : 1);
  }

  sendLook(): void {
    if (!this.run || this.#changing) return;
    this.#chrome.showLook(this.showsWater, this.settings?.tank.length === 3);
    this.#session?.engine?.setLook(this.#lookOf(this.run)).catch((error: Error) => this.complain(error.message));
  }

  /** Moves the running scene, and later ones, to an engine. With none, each view has its own. */
  chooseEngine(choice: EngineChoice | undefined): void {
    [this.#askedEngine, this.#told] = [choice, undefined];
    this.#ready = this.#ready.finally(async () => {
      const session = this.#session;
      // A scene that is on its way takes the choice with it.
      if (!session?.engine || !this.run || this.#changing || this.#stopped) return;
      await session.during(session.engine.setEngine(this.engineChoice));
      this.#announce("engine");
    });
    this.#ready.catch(() => {});
  }

  /** Fades to a new run. Paused, it shows a moment from the action, unless the `paused` attribute is set. */
  begin(describe: (engine: EngineFace) => Run | Promise<Run>): Promise<void> {
    return this.#swap(async (engine, turn) => {
      const run = await describe(engine);
      if (turn !== this.#turn) return;
      if (run.view !== this.run?.view) this.water = undefined;
      await this.#load(engine, run, true);
      if (this.paused && !this.#host.hasAttribute("paused")) await engine.advance(run.view.still);
    });
  }

  /** Starts the run again at once, with these differences. */
  async restart(changes: ScenePatch = {}, count?: Count): Promise<void> {
    this.touch();
    const next = (run: Run) => ({
      ...run,
      changes: merge(run.changes, changes),
      ...(count === undefined ? {} : { count, fixed: true }),
    });
    const crashed = this.#isDead && this.run;
    if (crashed) await this.#swap((engine) => this.#load(engine, next(crashed)));
    else await this.#inTurn((engine, run) => this.#load(engine, next(run)));
  }

  async set(patch: ScenePatch): Promise<void> {
    this.touch();
    if (this.#stopped) return this.restart(patch);
    await this.#inTurn(async (engine, run) => {
      await engine.set(patch);
      if (this.run?.view === run.view) this.run = { ...this.run, changes: merge(this.run.changes, patch) };
      this.#announce("settings");
    });
  }

  restyle(view: View): Promise<void> {
    return this.use(async (engine, run) => {
      [this.run, this.water] = [{ ...run, view }, undefined];
      this.sendLook();
      await engine.setClock({ speed: view.speed, plotted: view.plotted ?? false });
    });
  }

  complain(message: string, remedy?: { label: string; run(): Promise<void> }): void {
    // Whatever is refused after a crash must not take the restart away.
    if (this.#isDead && !remedy) return;
    this.#chrome.showNotice(message, remedy);
    this.#host.dispatchEvent(new ErrorEvent("error", { message }));
  }

  get #isDead(): boolean {
    return this.#stopped === "crashed" || this.#stopped === "silent";
  }

  /** Changes to the run wait for each other, so that a restart has the `set` that was sent just before it. */
  #inTurn(work: (engine: EngineFace, run: Run) => Promise<void>): Promise<void> {
    const done = this.#lastChange.then(() => this.use(work));
    this.#lastChange = done.catch(() => {});
    return done;
  }

  #lookOf(run: Run): Look {
    const over = this.water === undefined ? this.look : { ...this.look, water: this.water };
    return lookOf(run.view, this.#host.getAttribute("cues"), over);
  }

  #engineFor(run: Run | undefined): EngineChoice {
    return this.#askedEngine ?? run?.view.engine ?? "cpu";
  }

  async #load(engine: EngineFace, run: Run, isNew = false): Promise<void> {
    const count = await engine.load(setupOf(run, this.#lookOf(run), this.#engineFor(run)));
    this.run = { ...run, count };
    this.usedGpu = this.stats?.engine === "gpu";
    if (isNew) this.original = await engine.resolve(run.scene, run.fit);
    const wasStopped = this.#stopped !== undefined;
    this.#stopped = undefined;
    if (wasStopped) void this.sendPlayback();
    this.#chrome.showNotice();
    this.#chrome.surface.ariaLabel = run.view.description;
    this.#announce("start");
    this.#announce("settings");
  }

  /** Swaps the simulation behind a fade. One that is overtaken waits for the one that overtook it. */
  #swap(swap: (engine: EngineFace, turn: number) => Promise<void>): Promise<void> {
    if (this.#isDead) this.open();
    const [session, turn] = [this.#session, ++this.#turn];
    const attempt = async () => {
      if (!session) throw new Error("The figure is not in a document.");
      this.#changing = true;
      try {
        await Promise.all([session.started, this.#chrome.fade(false)]);
        if (turn === this.#turn && session.engine) await session.during(swap(session.engine, turn));
      } catch (error) {
        if (turn === this.#turn && session === this.#session && !this.#stopped)
          this.#refused(error as Error, session, () => this.#swap(swap));
        if (turn === this.#turn) throw error;
      } finally {
        if (turn === this.#turn) {
          this.#changing = false;
          this.sendLook();
          void this.#chrome.fade(true);
        }
      }
      if (turn !== this.#turn) await this.#ready;
    };
    this.#ready = attempt();
    this.#ready.catch(() => {});
    return this.#ready;
  }

  #receive(report: Report): void {
    if ("legends" in report) this.#chrome.showLegend(report.legends);
    else if ("labels" in report) this.#chrome.showLabels(report.labels);
    else if ("failure" in report) this.#stop(report.failure);
    else if ("notice" in report) this.#mention(report.notice);
    else if ("scene" in report) this.settings = report.scene;
    else {
      if (this.#stopped === "silent") {
        // It was only slow.
        this.#stopped = undefined;
        this.#chrome.showNotice();
      }
      this.stats = report.stats;
      if (report.stats.engine === "gpu") [this.usedGpu, this.#told] = [true, undefined];
      for (const panes of [...report.earlier, report.stats.panes]) this.history.add(panes);
      this.#chrome.showStats(report.stats, this.paused, this.#spoiler(report.stats));
      this.#announce("stats");
      this.#stopIfRunaway(report.stats);
      this.#replayIfOver(report.stats.time);
    }
  }

  /** What has become of a run that the reader was counting on to repeat. */
  #spoiler({ stirred }: FigureStats): string | undefined {
    if (!this.run?.repeatable) return undefined;
    if (this.usedGpu) return "will not repeat";
    return stirred ? "stirred" : undefined;
  }

  #stopIfRunaway(stats: FigureStats): void {
    const { settings, original } = this;
    if (this.#changing || !settings || !original || !diagnose(settings, original)) return;
    if (hasRunAway(stats, settings)) this.#stop({ kind: "unstable", message: "" });
  }

  #replayIfOver(time: number): void {
    const run = this.run;
    const over = time > (run?.view.replay ?? Number.POSITIVE_INFINITY);
    const leftAlone = performance.now() - this.#touchedAt > HANDS_OFF_MS && !this.held;
    if (!run || !over || !leftAlone || this.paused || this.#changing || this.#stopped) return;
    this.#swap((engine) => this.#load(engine, replayOf(run))).catch(() => {});
  }

  #stop({ kind, message }: Failure): void {
    if (this.#stopped) return;
    this.#stopped = kind;
    if (kind === "unstable") void this.sendPlayback();
    const cause = kind === "unstable" && this.settings && this.original && diagnose(this.settings, this.original);
    if (kind !== "unstable") {
      const text = `The solver has crashed (${message}). That is our fault, not yours, and your settings are kept.`;
      this.complain(text, { label: "Start again", run: () => this.restart() });
    } else if (cause) {
      const remedy = { label: "Mend it and start again", run: () => this.restart(cause.mend) };
      this.complain(`The fluid blew up, because ${cause.because}.`, remedy);
    } else {
      const run = this.run as Run;
      const remedy = {
        label: "Start again without the changes",
        run: () => this.begin(() => ({ ...run, changes: {} })),
      };
      this.complain("The fluid blew up, because the step could not keep up with these settings.", remedy);
    }
  }

  #refused({ message }: Error, session: Session, retry: () => Promise<void>): void {
    const run = () => {
      this.open();
      return retry();
    };
    if (session.engine) this.complain(message);
    else this.complain(`The live figure cannot run here. ${message}`, { label: "Try again", run });
  }

  #mention(notice: string): void {
    if (notice === this.#told) return;
    this.#told = notice;
    this.#chrome.showAside(notice);
    this.#host.dispatchEvent(new CustomEvent("notice", { detail: notice }));
  }

  #announce(type: string): void {
    this.#host.dispatchEvent(new Event(type));
  }
}
