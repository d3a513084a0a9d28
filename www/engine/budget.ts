/** Chooses how many particles this device can simulate in step with the clock. */

import type { Stage } from "./stage.ts";

export type Limits = readonly [number, number];

export const FIRST_TRIAL_COUNT = 3000;
/** The very first trial runs longer, while the browser is still optimising the wasm. */
const TRIAL_MS = { first: 160, later: 36, batch: 9 };
/** The solver's share of the clock at first. Splashing fluid costs more than the trial's lattice. */
const FIRST_SHARE = 0.5;
const SHARE_LIMITS = [0.1, 0.8] as const;
/** Less watching than this, in seconds, says too little about the device. */
const ENOUGH_TO_JUDGE = 1.5;

export function clamp(value: number, [least, most]: Limits): number {
  return Math.min(Math.max(value, least), most);
}

/** The count that costs `factor` times what `count` does. A step costs in proportion to it, and shortens with the spacing. */
export function affordable(count: number, factor: number, dimension: number, limits: Limits): number {
  return Math.round(clamp(count * factor ** (1 / (1 + 1 / dimension)), limits));
}

export class Budget {
  #share = FIRST_SHARE;
  #watched = 0;
  #shown = 0;
  #busy = 0;
  #warm = false;

  /** Records a frame: seconds that passed, seconds' worth that were simulated, seconds spent. */
  record(watched: number, shown: number, busy: number): void {
    this.#watched += watched;
    this.#shown += shown;
    this.#busy += busy;
  }

  /** Corrects the solver's share by how the frames since the last call went. */
  learn(): void {
    if (this.#watched > ENOUGH_TO_JUDGE) {
      const keptUp = this.#shown / this.#watched;
      const idle = keptUp > 0.98 && this.#busy / this.#watched < FIRST_SHARE;
      this.#share = clamp(this.#share * (idle ? 1.2 : Math.min(keptUp, 1)), SHARE_LIMITS);
    }
    this.forget();
  }

  /** Drops the frames recorded so far, when the reader's own settings made them what they were. */
  forget(): void {
    this.#watched = this.#shown = this.#busy = 0;
  }

  /** Times throwaway copies of a scene that plays at `speed`, and returns the count to use. */
  choose(limits: Limits, speed: number, build: (count: number) => Stage): number {
    if (limits[0] === limits[1]) return limits[0];
    let count = clamp(FIRST_TRIAL_COUNT, limits);
    for (;;) {
      const trial = build(count);
      try {
        const next = affordable(count, this.#share / this.#load(trial, speed), trial.main.scene().tank.length, limits);
        // More particles put more threads to work, so a much larger count is tried in its turn.
        if (next < 2 * count || next === limits[1]) return next;
        count = next;
      } finally {
        trial.free();
      }
    }
  }

  /** Seconds of solving for each second watched, in the least disturbed of a few batches. */
  #load(trial: Stage, speed: number): number {
    const end = performance.now() + (this.#warm ? TRIAL_MS.later : TRIAL_MS.first);
    this.#warm = true;
    let load = Number.POSITIVE_INFINITY;
    for (let start = performance.now(); start < end; start = performance.now()) {
      const before = trial.time;
      trial.advance(Number.POSITIVE_INFINITY, TRIAL_MS.batch);
      load = Math.min(load, ((performance.now() - start) * speed) / (1000 * (trial.time - before)));
    }
    return load;
  }
}
