import { proxy, type Remote, transfer, wrap } from "comlink";
import { BUILDS } from "../api/builds.ts";
import { loadWasm } from "../api/wasm.ts";
import type { Engine } from "./engine.ts";
import type { Listener } from "./protocol.ts";
import { startWorker } from "./spawn.ts";
import type { WorkerFace } from "./worker.ts";

export type EngineFace = Engine | Remote<Engine>;

/** Starts an engine on a canvas, until `signal` aborts: in a worker where workers can draw, else on this thread. */
export async function connect(canvas: HTMLCanvasElement, listener: Listener, signal: AbortSignal): Promise<EngineFace> {
  if ("transferControlToOffscreen" in HTMLCanvasElement.prototype) {
    const worker = startWorker();
    signal.addEventListener("abort", () => worker.terminate());
    const face = wrap<WorkerFace>(worker);
    const broken = new Promise<false>((resolve) => {
      worker.addEventListener("error", () => resolve(false));
    });
    try {
      if (await Promise.race([face.canDraw(), broken])) {
        const offscreen = canvas.transferControlToOffscreen();
        return await face.start(transfer(offscreen, [offscreen]), proxy(listener), BUILDS);
      }
    } catch (error) {
      worker.terminate();
      throw error;
    }
    worker.terminate();
  }
  // The main thread may not wait on others, so it gets no thread pool.
  const [{ Engine }, wasm] = await Promise.all([import("./engine.ts"), loadWasm(BUILDS, 1)]);
  signal.throwIfAborted();
  const engine = new Engine(wasm, canvas, listener);
  signal.addEventListener("abort", () => engine.dispose());
  return engine;
}
