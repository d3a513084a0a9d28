/** One engine's life: it starts when first needed, follows its surroundings, and ends with `close`. */

import { connect, type EngineFace } from "../engine/connect.ts";
import type { Listener } from "../engine/protocol.ts";
import { sizeOf, themeOf, watch } from "./surroundings.ts";

const PATIENCE_SECONDS = 20;

export class Session {
  /** Absent until it has started. */
  engine: EngineFace | undefined;
  readonly #surface: HTMLElement;
  readonly #listener: Listener;
  readonly #stop = new AbortController();
  #needed = () => {};
  readonly #started: Promise<EngineFace>;
  #visible = false;
  #watchdog: ReturnType<typeof setInterval> | undefined;
  /** Seconds since a playing engine was last heard from. */
  #silence = 0;
  /** Commands that have yet to be answered. */
  #pending = 0;
  #playback = { playing: false, rate: 1 };

  constructor(surface: HTMLElement, listener: Listener) {
    this.#surface = surface;
    this.#listener = (report) => {
      this.#silence = 0;
      return this.#stop.signal.aborted ? undefined : listener(report);
    };
    this.#started = this.#start();
    this.#started.catch(() => {});
    const watcher = {
      resized: () => this.engine?.resize(sizeOf(surface)),
      // Only an engine that has crashed refuses a theme, and it has said so already.
      recoloured: () => this.engine?.setTheme(themeOf(surface)).catch(() => {}),
      near: () => this.hurry(),
      seen: (visible: boolean) => {
        this.#visible = visible;
        void this.play(this.#playback.playing, this.#playback.rate);
      },
    };
    watch(surface, watcher, this.#stop.signal);
  }

  get started(): Promise<EngineFace> {
    return this.during(this.#started);
  }

  /** Starts now. Otherwise a figure far down a page costs nothing until the reader comes near. */
  hurry(): void {
    this.#needed();
  }

  /** The clock runs only while the figure can be seen. */
  async play(playing: boolean, rate: number): Promise<void> {
    this.#playback = { playing, rate };
    clearInterval(this.#watchdog);
    if (this.engine && playing && this.#visible) this.#watchdog = setInterval(() => this.#listen(), 1000);
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    await this.engine?.setPlayback(playing && this.#visible, rate, calm);
  }

  /** A worker that has been ended never answers, so whatever waits on it is refused instead. */
  during<T>(work: Promise<T>): Promise<T> {
    const { signal } = this.#stop;
    return new Promise((resolve, reject) => {
      const refuse = () => reject(signal.reason);
      if (signal.aborted) refuse();
      signal.addEventListener("abort", refuse);
      this.#pending += 1;
      work.then(resolve, reject).finally(() => {
        this.#pending -= 1;
        signal.removeEventListener("abort", refuse);
      });
    });
  }

  close(): void {
    this.engine = undefined;
    clearInterval(this.#watchdog);
    this.#stop.abort(new DOMException("The figure is not running.", "AbortError"));
  }

  /** A panic on a pool thread leaves the others waiting for ever, so only silence tells of it. */
  #listen(): void {
    this.#silence += 1;
    // A command that waits on a slow GPU holds up the frames, but leaves the worker free to answer.
    if (this.#pending > 0 && this.#silence === PATIENCE_SECONDS / 2) {
      const heard = () => {
        this.#silence = 0;
      };
      this.engine?.presets().then(heard, () => {});
    }
    if (this.#silence === PATIENCE_SECONDS)
      void this.#listener({ failure: { kind: "silent", message: "it has stopped answering" } });
  }

  async #start(): Promise<EngineFace> {
    await new Promise<void>((resolve) => {
      this.#needed = resolve;
    });
    // A canvas can be handed to a worker only once, so each session gets its own.
    const canvas = document.createElement("canvas");
    this.#surface.querySelector("canvas")?.remove();
    this.#surface.prepend(canvas);
    const engine = await connect(canvas, this.#listener, this.#stop.signal);
    this.#stop.signal.throwIfAborted();
    this.engine = engine;
    void engine.resize(sizeOf(this.#surface));
    void engine.setTheme(themeOf(this.#surface));
    void this.play(this.#playback.playing, this.#playback.rate);
    return engine;
  }
}
