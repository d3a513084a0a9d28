/** Loads the GPU engine, which is a wasm module of its own. */

import { type Build, instantiate } from "../../api/wasm.ts";
import type * as Bindings from "../../wasm/gpu.js";

/** Starts a run on one GPU, if that has room for it. */
export type Gpu = (particles: number) => Bindings.GpuRun;

let loaded: typeof Bindings | undefined;

export async function openGpu(build: Build): Promise<Gpu> {
  const unreachable = (cause: unknown) => Promise.reject(new Error("the GPU's code could not be loaded", { cause }));
  loaded ??= (await instantiate<typeof Bindings>(build).catch(unreachable)).exports;
  const { GpuHandle, GpuRun } = loaded;
  const handle = await GpuHandle.request();
  return (particles) => new GpuRun(handle, particles);
}
