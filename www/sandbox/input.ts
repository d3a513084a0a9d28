/** Mouse, touch and keys, for the tools. Whatever they do not use goes on to the figure. */

import type { Bench } from "./bench.ts";
import type { Overlay } from "./overlay.ts";
import type { Palette } from "./palette.ts";
import { clamp } from "./shapes.ts";
import { removeSelected } from "./tabs/shapes.ts";
import { TOOLS, type ToolName } from "./tools.ts";

/** As a share of the picture's width. */
const KEY_STRIDE = 0.02;
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PRESS_KEYS = [" ", "Enter"];

export function listenToPointer(overlay: Overlay): void {
  const { element } = overlay;
  const pixelOf = ({ offsetX: x, offsetY: y }: PointerEvent) => ({ x, y });
  let used = false;

  element.onpointerdown = (event) => {
    used = event.isPrimary && event.button === 0 && overlay.press(pixelOf(event));
    if (!used) return;
    element.setPointerCapture(event.pointerId);
    event.stopPropagation();
  };
  element.onpointermove = (event) => {
    if (overlay.pressed) event.stopPropagation();
    if (event.isPrimary) overlay.moveTo(pixelOf(event));
  };
  // The capture is also lost to the camera, when a second finger comes down.
  element.onlostpointercapture = () => overlay.release();
  element.onpointerleave = () => overlay.moveTo(undefined);
  element.onclick = (event) => used && event.stopPropagation();
  // With the stirrer in hand a swipe scrolls, unless it began on a solid.
  element.addEventListener("touchmove", (event) => overlay.pressed && event.cancelable && event.preventDefault(), {
    passive: false,
  });
}

/** On the picture, arrows move the cursor, and Space or Enter is the button. */
function listenOnPicture({ fluid }: Bench, overlay: Overlay, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent) => {
    const arrow = event.shiftKey ? undefined : ARROWS[event.key];
    const onPicture = (event.composedPath()[0] as Element).part.contains("surface");
    if (!onPicture || !overlay.hasTool || event.altKey || event.metaKey) return;
    if (!arrow && !PRESS_KEYS.includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    const { clientWidth: width, clientHeight: height } = overlay.element;
    const { x, y } = overlay.cursor ?? { x: width / 2, y: height / 2 };
    const [across = 0, down = 0] = arrow?.map((sign) => sign * KEY_STRIDE * width) ?? [];
    const cursor = { x: clamp(x + across, 0, width), y: clamp(y + down, 0, height), byKeys: true };
    if (arrow) overlay.moveTo(cursor);
    else if (!event.repeat) overlay.press(cursor);
  };
  fluid.addEventListener("keydown", onKeyDown, { signal, capture: true });
  fluid.addEventListener("keyup", ({ key }) => PRESS_KEYS.includes(key) && overlay.release(), { signal });
  fluid.addEventListener("focusout", () => overlay.cursor?.byKeys && overlay.release(), { signal });
}

export function listenToKeys(bench: Bench, palette: Palette, overlay: Overlay, signal: AbortSignal): void {
  listenOnPicture(bench, overlay, signal);
  const actionOf = ({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent) => {
    if (key.toLowerCase() === "z" && (ctrlKey || metaKey)) return () => bench.travel(shiftKey ? "redo" : "undo");
    if (ctrlKey || metaKey) return undefined;
    const tool = Object.keys(TOOLS)[Number(key) - 1] as ToolName | undefined;
    if (tool) return () => palette.choose(tool);
    if (key === "[" || key === "]") return () => palette.resize(key === "]" ? 1 : -1);
    return key === "Delete" || key === "Backspace" ? () => removeSelected(bench) : undefined;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const action = actionOf(event);
    // A list picks its options by their letters, and a search box needs every key.
    if (!action || event.defaultPrevented || (event.target as Element).matches("select, :read-write")) return;
    event.preventDefault();
    action();
  };
  document.addEventListener("keydown", onKeyDown, { signal });
}
