// Loads the solver: the threaded build where it can run, else the one-thread build.
import type * as Bindings from "../wasm/meniscus.js";

/** Everything that `src/web` exports. */
export type Exports = typeof Bindings;

export interface Wasm {
  exports: Exports;
  memory: WebAssembly.Memory;
  /** Size of the thread pool; 1 on the one-thread build. */
  threads: number;
  /** Where the GPU engine is, for whoever wants it. */
  gpu: Build;
}

export interface Build {
  glue: string;
  binary: string;
}

/** The URLs of each build's files. */
export interface Builds {
  simd: Build;
  threads?: Build;
  gpu: Build;
}

/** A pool worker that fails to load reports nothing, so only a deadline can tell. */
const POOL_DEADLINE_MS = 2500;
/** By now the pool is late, so the one-thread build starts to load, to be ready at the deadline. */
const POOL_LATE_MS = 1200;
const LARGEST_POOL = 16;

async function download(url: string): Promise<BufferSource> {
  if (url.startsWith("file:")) return globalThis.process.getBuiltinModule("node:fs/promises").readFile(new URL(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url}: HTTP ${response.status}`);
  return response.arrayBuffer();
}

export async function instantiate<Glue>({ glue, binary }: Build) {
  type Loaded = Glue & Pick<Exports, "default">;
  const [exports, bytes] = await Promise.all([import(/* @vite-ignore */ glue) as Promise<Loaded>, download(binary)]);
  const { memory } = await exports.default({ module_or_path: bytes });
  return { exports, memory };
}

async function loadSolver(builds: Builds, build: Build): Promise<Wasm> {
  return { ...(await instantiate<Exports>(build)), threads: 1, gpu: builds.gpu };
}

let single: Promise<Wasm> | undefined;
let pooled: Promise<Wasm | undefined> | undefined;

function loadSingle(builds: Builds): Promise<Wasm> {
  single ??= loadSolver(builds, builds.simd).catch((error) => {
    single = undefined; // The network may be back by the next call.
    throw error;
  });
  return single;
}

async function startPool(builds: Builds, threaded: Build, threads: number): Promise<Wasm> {
  const wasm = await loadSolver(builds, threaded);
  const { initThreadPool } = wasm.exports as Exports & { initThreadPool(threads: number): Promise<void> };
  const timers = [setTimeout(() => loadSingle(builds).catch(() => {}), POOL_LATE_MS)];
  const deadline = new Promise((_, reject) => {
    timers.push(setTimeout(() => reject(new Error("the thread pool did not start")), POOL_DEADLINE_MS));
  });
  try {
    await Promise.race([initThreadPool(threads), deadline]);
  } finally {
    for (const timer of timers) clearTimeout(timer);
  }
  return { ...wasm, threads };
}

/**
 * Each build loads once per page or worker. `threads` defaults to the device's cores. The pool
 * cannot be resized, so the first call that asks for more than one thread fixes its size.
 */
export async function loadWasm(builds: Builds, threads?: number): Promise<Wasm> {
  const size = globalThis.crossOriginIsolated ? Math.min(threads ?? navigator.hardwareConcurrency, LARGEST_POOL) : 1;
  if (!(size > 1 && builds.threads)) return loadSingle(builds);
  pooled ??= startPool(builds, builds.threads, size).catch((error) => {
    console.info(`Meniscus is running on one thread: ${error}`);
    return undefined;
  });
  return (await pooled) ?? loadSingle(builds);
}
