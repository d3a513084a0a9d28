// Stands in for api/builds.ts. A host that sends no CORS header allows a classic script and nothing else.
import type { Builds } from "../api/wasm.ts";
import glue from "../wasm/simd.js?url&inline";
import binary from "../wasm/simd.wasm?url&inline";

export const BUILDS: Builds = { simd: { glue, binary } };
