import type { Sample, Scene, Solver, Stats } from "../wasm/meniscus.js";
import { checkInteger, checkNumber, checkObject, shown } from "./check.ts";
import { toJson } from "./json.ts";

const FIELDS = ["x", "y", "z", "vx", "vy", "vz", "density", "pressure", "id"] as const;
export type FieldName = (typeof FIELDS)[number];

type Patch<T> = T extends readonly unknown[] ? T : T extends object ? { [K in keyof T]?: Patch<T[K]> | null } : T;

/** Keys to change in a scene. Objects merge, arrays are replaced, and `null` restores a default. */
export type ScenePatch = Patch<Scene>;

// One call blocks its thread until it is done, so a request beyond these is taken for a mistake.
const MOST_STEPS = 10_000_000;
const MOST_SECONDS = 3600;
const FARTHEST = 1e9;

/** A running scene. Make one with `createSimulation`. */
export class Simulation {
  #live: Solver | undefined;
  readonly #memory: WebAssembly.Memory;

  constructor(solver: Solver, memory: WebAssembly.Memory) {
    this.#live = solver;
    this.#memory = memory;
  }

  get #solver(): Solver {
    if (!this.#live) throw new Error("This simulation has been freed");
    return this.#live;
  }

  /** The number of fluid particles. */
  get count(): number {
    return this.#solver.count();
  }

  /** Simulated seconds since the start. */
  get time(): number {
    return this.#solver.time();
  }

  /** How many threads really share each step. */
  get threads(): number {
    return this.#solver.threads();
  }

  /** A copy of the scene as it now runs, with every default filled in. */
  get scene(): Scene {
    return this.#solver.scene();
  }

  step(steps = 1): void {
    this.#solver.step(checkInteger("steps", steps, 0, MOST_STEPS));
  }

  /** Takes whole steps to cover `seconds`. The result does not depend on how time is sliced into calls. */
  advance(seconds: number): void {
    this.#solver.advance(checkNumber("seconds", seconds, 0, MOST_SECONDS));
  }

  /** Changes parameters without a restart. Bad input throws and changes nothing. */
  set(patch: ScenePatch): void {
    this.#solver.set(toJson(checkObject("patch", patch)));
  }

  /**
   * One value for each fluid particle, as a view of wasm memory: read it, or `slice()` it, before the
   * next method call on any simulation. Steps reorder the particles; `id` follows each one.
   */
  field(name: "id"): Uint32Array;
  field(name: Exclude<FieldName, "id">): Float32Array;
  field(name: FieldName): Float32Array | Uint32Array;
  field(name: FieldName): Float32Array | Uint32Array {
    const solver = this.#solver;
    const dimension = solver.dimension();
    const known = FIELDS.filter((field) => dimension === 3 || !field.endsWith("z"));
    if (!known.includes(name)) {
      throw new RangeError(`Unknown field ${shown(name)}. A ${dimension}D scene has ${known.join(", ")}`);
    }
    const address = name === "id" ? solver.idAddress() : solver.fieldAddress(FIELDS.indexOf(name));
    return new (name === "id" ? Uint32Array : Float32Array)(this.#memory.buffer, address, solver.count());
  }

  /** The instruments: density error, energy, momentum, neighbours and the time step. */
  stats(): Stats {
    return this.#solver.stats();
  }

  /** The fields at a point, interpolated with the kernel. */
  sample(point: ArrayLike<number>): Sample {
    const dimension = this.#solver.dimension();
    if (point?.length !== dimension) throw new TypeError(`point must be a list of ${dimension} coordinates`);
    return this.#solver.sample(Float64Array.from(point, (x, i) => checkNumber(`point[${i}]`, x, -FARTHEST, FARTHEST)));
  }

  /** Sixteen hex digits that identify the state, bit for bit. The command line prints the same. */
  stateHash(): string {
    return this.#solver.stateHash();
  }

  /** Releases the particles' memory. Any later use throws; a second `free()` does nothing. */
  free(): void {
    this.#live?.free();
    this.#live = undefined;
  }
}
