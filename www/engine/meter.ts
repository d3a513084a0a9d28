/** Seconds over which old frames lose their weight. */
const MEMORY = 0.7;

/** Running averages for the readout. */
export class Meter {
  #watched = 0;
  #simulated = 0;
  #busy = 0;
  #steps = 0;

  record(watched: number, simulated: number, busy: number, steps: number): void {
    const kept = Math.exp(-watched / MEMORY);
    this.#watched = this.#watched * kept + watched;
    this.#simulated = this.#simulated * kept + simulated;
    this.#busy = this.#busy * kept + busy;
    this.#steps = this.#steps * kept + steps;
  }

  /** The pace starts afresh. The cost of a step is still what it was. */
  restart(): void {
    this.#watched = this.#simulated = 0;
  }

  get pace(): number {
    return this.#watched > 0 ? this.#simulated / this.#watched : 0;
  }

  get stepMs(): number {
    return this.#steps > 0 ? (1000 * this.#busy) / this.#steps : 0;
  }
}
