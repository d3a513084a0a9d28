import type { Builds } from "./wasm.ts";

// Plain assets, not modules for a bundler to merge: each pool worker imports the glue by its URL.
// An app's bundler renames them, and does not look inside our worker, so the page tells the worker where they are.
export const BUILDS: Builds = {
  simd: {
    glue: new URL("../wasm/simd.js", import.meta.url).href,
    binary: new URL("../wasm/simd.wasm", import.meta.url).href,
  },
  threads: {
    glue: new URL("../wasm/threads.js", import.meta.url).href,
    binary: new URL("../wasm/threads.wasm", import.meta.url).href,
  },
  gpu: {
    glue: new URL("../wasm/gpu.js", import.meta.url).href,
    binary: new URL("../wasm/gpu.wasm", import.meta.url).href,
  },
};
