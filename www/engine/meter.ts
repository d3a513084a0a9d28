/** Seconds over which old frames lose their weight. */
const MEMORY = 0.7;

/** Steps that were taken, with the seconds that they simulated and the seconds that they took. */
export interface Work {
  steps: number;
  simulated: number;
  solving: number;
}

/** One frame, or a weighted sum of them. All times are in seconds. */
export interface Frame extends Work {
  watched: number;
  drawing: number;
}

const ratio = (over: number, under: number) => (under > 0 ? over / under : 0);

/** Running averages for the readout. */
export class Meter {
  readonly #sum: Frame = { watched: 0, simulated: 0, solving: 0, drawing: 0, steps: 0 };
  #frames = 0;

  record(frame: Frame): void {
    const kept = Math.exp(-frame.watched / MEMORY);
    for (const key of Object.keys(frame) as (keyof Frame)[]) this.#sum[key] = this.#sum[key] * kept + frame[key];
    this.#frames = this.#frames * kept + 1;
  }

  /** The pace starts afresh. The cost of a step is still what it was. */
  restart(): void {
    this.#sum.watched = this.#sum.simulated = 0;
  }

  /** `speed` is the pace that was asked for. */
  read(speed: number) {
    const { watched, simulated, solving, drawing, steps } = this.#sum;
    return {
      pace: ratio(simulated, watched),
      behind: watched > MEMORY / 2 && simulated < 0.6 * speed * watched,
      stepMs: 1000 * ratio(solving, steps),
      solveMs: 1000 * ratio(solving, this.#frames),
      drawMs: 1000 * ratio(drawing, this.#frames),
    };
  }
}
