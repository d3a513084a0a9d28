/** The sandbox's set-ups, past and present. They are kept as link codes, so a later release can read them. */

import { decodeLink, encodeLink, type Link } from "../share/link.ts";

const KEY = "meniscus-sandbox";
const MOST_STEPS = 40;

/** This tab's own comes first, so that two tabs can hold different work. */
const STORES = ["sessionStorage", "localStorage"] as const;

/** Storage may be forbidden, full or garbled. The sandbox then works without it. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

class History extends EventTarget {
  /** Oldest first. The last is the present. */
  #done: Link[];
  #undone: Link[] = [];
  #offered = false;
  readonly #codes = new WeakMap<Link, string>();

  constructor() {
    super();
    const saved = STORES.map((store) => attempt(() => globalThis[store].getItem(KEY))).find(Boolean) ?? "";
    const codes = saved.split(" ").slice(-MOST_STEPS);
    this.#done = codes.flatMap((code) => attempt(() => decodeLink(code)) ?? []);
  }

  get present(): Link | undefined {
    return this.#done.at(-1);
  }

  get canUndo(): boolean {
    return this.#done.length > 1;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** With `amend`, it takes the place of the present one, so that a whole drag is one step. */
  record(link: Link, amend: boolean): void {
    if (amend) this.#done.pop();
    else this.#undone = [];
    this.#done = [...this.#done, link].slice(-MOST_STEPS);
    this.#save();
  }

  /** A set-up from outside. What was there is one step back. */
  offer(link: Link): void {
    this.record(link, false);
    this.#offered = true;
    this.dispatchEvent(new Event("offer"));
  }

  /** Whether the present set-up came from outside, and is being opened for the first time. */
  takeOffer(): boolean {
    const offered = this.#offered;
    this.#offered = false;
    return offered;
  }

  undo(): Link | undefined {
    if (!this.canUndo) return undefined;
    this.#undone.push(this.#done.pop() as Link);
    this.#save();
    return this.present;
  }

  redo(): Link | undefined {
    const link = this.#undone.pop();
    if (link) this.#done.push(link);
    this.#save();
    return link;
  }

  #codeOf(link: Link): string {
    const code = this.#codes.get(link) ?? attempt(() => encodeLink(link)) ?? "";
    this.#codes.set(link, code);
    return code;
  }

  #save(): void {
    const text = this.#done.map((link) => this.#codeOf(link)).join(" ");
    for (const store of STORES) attempt(() => globalThis[store].setItem(KEY, text));
  }
}

export const setups = new History();
