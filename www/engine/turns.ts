/** Runs commands one at a time and in order, as some of them must wait for the GPU. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  get areOver(): boolean {
    return this.#waiting === 0;
  }

  take<T>(work: () => Promise<T>): Promise<T> {
    this.#waiting++;
    const done = this.#last.then(work).finally(() => this.#waiting--);
    this.#last = done.catch(() => {});
    return done;
  }
}
