import { proxy, type Remote, transfer, wrap } from "comlink";
import { BUILDS, loadWasm } from "../api/wasm.ts";
import type { Engine } from "./engine.ts";
import type { Listener } from "./protocol.ts";
import type { WorkerFace } from "./worker.ts";
import workerUrl from "./worker.ts?worker&url";

export type EngineFace = Engine | Remote<Engine>;

let workerSource: string | undefined;

/** A worker's script must have the page's origin, but may import from another, such as a CDN. */
function startWorker(): Worker {
  const { href, origin } = new URL(workerUrl, import.meta.url);
  const importer = () =>
    URL.createObjectURL(new Blob([`import ${JSON.stringify(href)};`], { type: "text/javascript" }));
  workerSource ??= origin === location.origin ? href : importer();
  return new Worker(workerSource, { type: "module", name: "meniscus" });
}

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
  const [{ Engine }, wasm] = await Promise.all([import("./engine.ts"), loadWasm({ threads: 1 })]);
  signal.throwIfAborted();
  const engine = new Engine(wasm, canvas, listener);
  signal.addEventListener("abort", () => engine.dispose());
  return engine;
}
