/** The canvas and its WebGL context, which the browser may take away and give back at any time. */

import { toJson } from "../api/json.ts";
import type { Wasm } from "../api/wasm.ts";
import type { Findings, Legend, Screen, Theme } from "../wasm/meniscus.js";
import type { Size } from "./protocol.ts";
import type { Stage } from "./stage.ts";

export type Canvas = HTMLCanvasElement | OffscreenCanvas;

export class Display {
  size: Size = { width: 1, height: 1, ratio: 1 };
  readonly #canvas: Canvas;
  readonly #gl: WebGL2RenderingContext;
  #screen: Screen;
  #theme: Theme = { ink: [0, 0, 0], accent: [0, 0, 0] };

  constructor(wasm: Wasm, canvas: Canvas, restored: () => void) {
    const gl = (canvas as OffscreenCanvas).getContext("webgl2", { antialias: false });
    if (!gl) throw new Error("This figure needs WebGL2, which this browser does not offer.");
    this.#canvas = canvas;
    this.#gl = gl;
    this.#screen = new wasm.exports.Screen(gl);
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => {
      this.#screen.free();
      this.#screen = new wasm.exports.Screen(gl);
      this.setTheme(this.#theme);
      restored();
    });
  }

  setTheme(theme: Theme): void {
    this.#theme = theme;
    this.#screen.setTheme(toJson(theme));
  }

  /** Returns what the main pane's overlays counted, or nothing while the context is lost. */
  draw(stage: Stage): Findings | undefined {
    if (this.#gl.isContextLost()) return undefined;
    // Sized here and not on arrival, because a new size blanks the canvas until it is drawn.
    for (const side of ["width", "height"] as const) {
      const pixels = Math.round(this.size[side] * this.size.ratio);
      if (this.#canvas[side] !== pixels) this.#canvas[side] = pixels;
    }
    this.#screen.clear();
    return stage.figures.map((figure) => this.#screen.draw(figure))[stage.figures.indexOf(stage.main)];
  }

  /** One for each pane. */
  legends(stage: Stage): Legend[] {
    return stage.figures.map((figure) => this.#screen.legend(figure));
  }

  picture(): Promise<ImageBitmap> {
    return createImageBitmap(this.#canvas);
  }

  free(): void {
    this.#screen.free();
  }
}
