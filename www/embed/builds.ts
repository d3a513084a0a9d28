// Stands in for api/builds.ts. A host that sends no CORS header allows a classic script and nothing else.
import type { Builds } from "../api/wasm.ts";
import glue from "../wasm/simd.js?url&inline";
import binary from "../wasm/simd.wasm?url&inline";

const beside = (file: string) =>
  new URL(file, (document.currentScript as HTMLScriptElement | null)?.src || location.href).href;

// The GPU engine stays outside, so it loads only from the page's own host or one that allows other origins.
export const BUILDS: Builds = { simd: { glue, binary }, gpu: { glue: beside("gpu.js"), binary: beside("gpu.wasm") } };
