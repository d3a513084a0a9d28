export { loadWasm } from "./wasm.ts";
