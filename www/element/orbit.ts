/** Turns and zooms the camera of a 3D scene. The wheel and a vertical swipe are left to scroll the page. */

import type { Turn } from "../engine/protocol.ts";

export interface Orbiter {
  isVolume(): boolean;
  /** Whether a plain drag is free. If a tool has it, turning takes Shift, the right button or two fingers. */
  dragTurns(): boolean;
  turn(turn: Turn): void;
}

const RADIANS_PER_PIXEL = 0.008;
/** In CSS pixels: a shorter drag is a click. */
const SLOP = 6;
/** A finger that rests this long is stirring. */
const HOLD_MS = 280;
const KEYS: Record<string, Turn | undefined> = {
  "Shift ArrowLeft": [0.12, 0, 1],
  "Shift ArrowRight": [-0.12, 0, 1],
  "Shift ArrowUp": [0, -0.1, 1],
  "Shift ArrowDown": [0, 0.1, 1],
  "+": [0, 0, 1.2],
  "=": [0, 0, 1.2],
  "-": [0, 0, 1 / 1.2],
  "0": "home",
};

/** Listens ahead of the stirring listeners, and keeps from them the events that it uses. */
export function listenToOrbit(surface: HTMLElement, orbiter: Orbiter): void {
  const held = new Map<number, { x: number; y: number }>();
  /** When a drag that may yet turn the camera began. */
  let began: number | undefined;
  let turning = false;

  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    use: (event: HTMLElementEventMap[Type]) => void,
  ) => surface.addEventListener(type, (event) => orbiter.isVolume() && use(event), { capture: true, passive: false });

  listen("pointerdown", (event) => {
    if (event.isPrimary) held.clear();
    held.set(event.pointerId, { x: event.clientX, y: event.clientY });
    turning = held.size > 1 || event.shiftKey || event.button > 0;
    began = orbiter.dragTurns() ? event.timeStamp : undefined;
    if (turning) event.stopImmediatePropagation();
  });
  listen("pointermove", (event) => {
    const [before, now] = [held.get(event.pointerId), { x: event.clientX, y: event.clientY }];
    if (!before || event.buttons === 0) return;
    const [across, down] = [now.x - before.x, now.y - before.y];
    if (!turning && began !== undefined && Math.hypot(across, down) > SLOP) {
      turning =
        event.pointerType !== "touch" || (event.timeStamp - began < HOLD_MS && Math.abs(across) > Math.abs(down));
      began = undefined;
    }
    if (turning || began !== undefined) event.stopImmediatePropagation();
    if (!turning) return;
    surface.setPointerCapture(event.pointerId);
    const other = [...held.values()].find((point) => point !== before);
    const gap = ({ x, y }: typeof now) => (other ? Math.max(Math.hypot(x - other.x, y - other.y), SLOP) : 1);
    const rate = RADIANS_PER_PIXEL / held.size;
    orbiter.turn([-across * rate, down * rate, gap(now) / gap(before)]);
    held.set(event.pointerId, now);
  });
  for (const end of ["pointerup", "pointercancel"] as const) listen(end, (event) => held.delete(event.pointerId));
  listen("click", (event) => turning && event.stopImmediatePropagation());
  listen("touchmove", (event) => turning && event.cancelable && event.preventDefault());
  listen("contextmenu", (event) => event.preventDefault());
  // A pinch on a trackpad arrives as the wheel with Ctrl.
  listen("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    orbiter.turn([0, 0, Math.exp(-0.01 * Math.min(Math.max(event.deltaY, -20), 20))]);
  });
  listen("keydown", (event) => {
    const turn = KEYS[event.key] ?? (event.shiftKey ? KEYS[`Shift ${event.key}`] : undefined);
    if (!turn || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    orbiter.turn(turn);
  });
}
