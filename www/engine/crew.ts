/** Frames between trials, and in one. A trial that goes badly costs only its own few frames. */
const FRAMES = { settled: 120, trial: 5 };
/** A rival must take less than this share of the time, so that noise does not unseat the choice. */
const WINNING_SHARE = 0.85;

/**
 * Keeps to the fastest of one thread, half the pool and all of it. On a busy machine, each pass
 * waits for whichever thread has lost its core. The result is the same on any number.
 */
export class Crew {
  /** How many to use for the next frame. */
  threads: number;
  readonly #sizes: number[];
  #best: number;
  #trials = 0;
  #toBeat = 0;
  #costs: number[] = [];

  constructor(pool: number) {
    this.#sizes = [...new Set([1, Math.ceil(pool / 2), pool])];
    this.threads = this.#best = pool;
  }

  /** Timings of another scene say nothing about this one, so it starts on the whole pool. */
  restart(): void {
    this.threads = this.#best = Math.max(...this.#sizes);
    this.#costs = [];
  }

  record(solving: number, steps: number): void {
    if (steps === 0 || this.#sizes.length === 1) return;
    const onTrial = this.threads !== this.#best;
    if (this.#costs.push(solving / steps) < (onTrial ? FRAMES.trial : FRAMES.settled)) return;
    const latest = this.#costs.splice(0).slice(-FRAMES.trial);
    const cost = latest.reduce((sum, frame) => sum + frame);
    if (onTrial) {
      if (cost < WINNING_SHARE * this.#toBeat) this.#best = this.threads;
      this.threads = this.#best;
    } else {
      const rivals = this.#sizes.filter((size) => size !== this.#best);
      this.#toBeat = cost;
      this.threads = rivals[this.#trials++ % rivals.length] ?? this.#best;
    }
  }
}
