import { expose, proxy } from "comlink";
import { type Builds, loadWasm } from "../api/wasm.ts";
import { Engine } from "./engine.ts";
import type { Listener } from "./protocol.ts";

const face = {
  /** Asked before the canvas is handed over, which cannot be undone. */
  canDraw(): boolean {
    const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
    gl?.getExtension("WEBGL_lose_context")?.loseContext();
    return gl !== null;
  },

  async start(canvas: OffscreenCanvas, listener: Listener, builds: Builds) {
    return proxy(new Engine(await loadWasm(builds), canvas, listener));
  },
};

export type WorkerFace = typeof face;

expose(face);
