// Loads the solver: the threaded build where it can run, else the one-thread build.
import type * as Bindings from "../wasm/meniscus.js";

/** Everything that `src/web` exports. */
export type Exports = typeof Bindings;

export interface Wasm {
  exports: Exports;
  memory: WebAssembly.Memory;
  /** Size of the thread pool; 1 on the one-thread build. */
  threads: number;
}

interface Build {
  glue: URL;
  binary: URL;
}

// Plain assets, not modules for a bundler to merge: each pool worker imports the glue by its URL.
const SIMD: Build = {
  glue: new URL("../wasm/simd.js", import.meta.url),
  binary: new URL("../wasm/simd.wasm", import.meta.url),
};
const THREADS: Build = {
  glue: new URL("../wasm/threads.js", import.meta.url),
  binary: new URL("../wasm/threads.wasm", import.meta.url),
};

/** A pool worker that fails to load reports nothing, so only a deadline can tell. */
const POOL_DEADLINE_MS = 2500;
const LARGEST_POOL = 16;

async function download(url: URL): Promise<BufferSource> {
  if (url.protocol === "file:") return globalThis.process.getBuiltinModule("node:fs/promises").readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url}: HTTP ${response.status}`);
  return response.arrayBuffer();
}

async function instantiate({ glue, binary }: Build): Promise<Wasm> {
  const [exports, bytes] = await Promise.all([
    import(/* @vite-ignore */ glue.href) as Promise<Exports>,
    download(binary),
  ]);
  const { memory } = await exports.default({ module_or_path: bytes });
  return { exports, memory, threads: 1 };
}

async function startPool(threads: number): Promise<Wasm> {
  const wasm = await instantiate(THREADS);
  const { initThreadPool } = wasm.exports as Exports & { initThreadPool(threads: number): Promise<void> };
  await new Promise<void>((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("the thread pool did not start")), POOL_DEADLINE_MS);
    initThreadPool(threads)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
  return { ...wasm, threads };
}

let single: Promise<Wasm> | undefined;
let pooled: Promise<Wasm | undefined> | undefined;

/**
 * Each build loads once per page or worker. `threads` defaults to the device's cores. The pool
 * cannot be resized, so the first call that asks for more than one thread fixes its size.
 */
export async function loadWasm({ threads }: { threads?: number | undefined } = {}): Promise<Wasm> {
  const size = globalThis.crossOriginIsolated ? Math.min(threads ?? navigator.hardwareConcurrency, LARGEST_POOL) : 1;
  if (size > 1) {
    pooled ??= startPool(size).catch((error) => {
      console.info(`Meniscus is running on one thread: ${error}`);
      return undefined;
    });
    const wasm = await pooled;
    if (wasm) return wasm;
  }
  single ??= instantiate(SIMD).catch((error) => {
    single = undefined; // The network may be back by the next call.
    throw error;
  });
  return single;
}
