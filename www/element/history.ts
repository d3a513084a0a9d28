import type { Stats } from "../wasm/meniscus.js";

/** A longer history drops every other reading, and takes new ones half as often. */
const MOST_READINGS = 2000;

/** Every pane's instruments since the run started, from the first reading to the latest. */
export class History {
  readings: Stats[][] = [];
  /** The least time between the readings that are kept. */
  #gap = 0;

  add(panes: Stats[]): void {
    const timeAt = (index: number) => this.readings.at(index)?.[0]?.time ?? Number.NEGATIVE_INFINITY;
    const time = panes[0]?.time ?? 0;
    if (time === 0 || time < timeAt(-1)) [this.readings, this.#gap] = [[], 0];
    if (time === timeAt(-1) || timeAt(-1) - timeAt(-2) < this.#gap) this.readings.pop();
    if (this.readings.length >= MOST_READINGS) {
      this.readings = this.readings.filter((_, i) => i % 2 === 0);
      this.#gap = time / this.readings.length;
    }
    this.readings.push(panes);
  }
}
