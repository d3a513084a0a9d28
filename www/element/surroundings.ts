/** Watches what the page does around a figure: its size, its colours, and whether it can be seen. */

import type { Size } from "../engine/protocol.ts";
import type { Theme } from "../wasm/meniscus.js";

/** Beyond this, extra pixels cost battery and cannot be seen. */
const HIGHEST_RATIO = 2.5;

export function sizeOf(surface: HTMLElement): Size {
  const { width, height } = surface.getBoundingClientRect();
  const ratio = Math.min(devicePixelRatio, HIGHEST_RATIO);
  return { width: Math.max(width, 1), height: Math.max(height, 1), ratio };
}

/** The style sheet puts the accent in `outline-color`, where the browser resolves it. */
export function themeOf(surface: HTMLElement): Theme {
  const { color, outlineColor } = getComputedStyle(surface);
  return { ink: channels(color), accent: channels(outlineColor) };
}

let swatch: CanvasRenderingContext2D | null | undefined;

/** Painting a pixel reads any CSS colour, in any colour space. */
function channels(colour: string): [number, number, number] {
  swatch ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!swatch) return [0, 0, 0];
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillStyle = colour;
  swatch.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = swatch.getImageData(0, 0, 1, 1).data;
  return [red / 255, green / 255, blue / 255];
}

export interface Watcher {
  resized(): void;
  recoloured(): void;
  /** The figure is within a screen or so of being seen. */
  near(): void;
  seen(visible: boolean): void;
}

export function watch(surface: HTMLElement, watcher: Watcher, signal: AbortSignal): void {
  const sizes = new ResizeObserver(() => watcher.resized());
  sizes.observe(surface);
  // Zooming changes the pixel ratio even when the size stays.
  addEventListener("resize", () => watcher.resized(), { signal });
  // No event tells of an inherited colour changing, but the style sheet gives it a transition.
  surface.addEventListener("transitionend", () => watcher.recoloured(), { signal });

  let onScreen = false;
  const report = () => watcher.seen(onScreen && !document.hidden);
  const crossings = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)?.isIntersecting ?? onScreen;
    report();
  });
  crossings.observe(surface);
  document.addEventListener("visibilitychange", report, { signal });

  const approach = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && watcher.near(),
    { rootMargin: "100%" },
  );
  approach.observe(surface);

  signal.addEventListener("abort", () => {
    approach.disconnect();
    sizes.disconnect();
    crossings.disconnect();
  });
}
