import { proxy, type Remote, transfer, wrap } from "comlink";
import type { Engine } from "./engine.ts";
import type { Listener } from "./protocol.ts";
import type { WorkerFace } from "./worker.ts";

export interface Connection {
  engine: Engine | Remote<Engine>;
  close(): void;
}

/** Starts an engine on a canvas: in a worker where workers can draw, else on this thread. */
export async function connect(canvas: HTMLCanvasElement, listener: Listener): Promise<Connection> {
  if ("transferControlToOffscreen" in HTMLCanvasElement.prototype) {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const face = wrap<WorkerFace>(worker);
    const broken = new Promise<false>((resolve) => {
      worker.addEventListener("error", () => resolve(false));
    });
    try {
      if (await Promise.race([face.canDraw(), broken])) {
        const offscreen = canvas.transferControlToOffscreen();
        const engine = await face.start(transfer(offscreen, [offscreen]), proxy(listener));
        return { engine, close: () => worker.terminate() };
      }
    } catch (error) {
      worker.terminate();
      throw error;
    }
    worker.terminate();
  }
  // The main thread may not wait on others, so it gets no thread pool.
  const engine = await (await import("./engine.ts")).Engine.create(canvas, listener, false);
  return { engine, close: () => engine.dispose() };
}
