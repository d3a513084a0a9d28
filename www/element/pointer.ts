/** Turns a mouse, a finger or the arrow keys into stirring. Vertical swipes are left to scroll. */

import type { Stroke } from "../engine/protocol.ts";

/** What the reader's hand does. Points are CSS pixels from the picture's top left corner. */
export interface Tool {
  /** `pressed` is false for a mouse that only hovers. A finger and the arrow keys always press. */
  move?(stroke: Stroke, pressed: boolean): void;
  /** A click, a tap or Enter. A drag does not end in one. */
  tap?(x: number, y: number): void;
  /** A button or a finger comes down. The finger may yet turn out to be scrolling. */
  press?(x: number, y: number): void;
  release?(): void;
}

const HOLD_MS = 280;
/** In CSS pixels: how far a finger goes before its direction counts. */
const SLOP = 8;
/** Velocity is averaged over about this long, because pointer events come unevenly. */
const SMOOTHING_MS = 40;
const KEY_STRIDE = 0.03;
const KEY_REPEATS_PER_SECOND = 25;
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function listenToPointer(surface: HTMLElement, tool: () => Tool): void {
  let last: (Stroke & { at: number }) | undefined;
  let finger: { x: number; y: number; at: number; stirring: boolean } | undefined;

  let dragged = false;

  const fingerStirs = (event: PointerEvent) => {
    if (!finger || finger.stirring) return finger !== undefined;
    const across = Math.abs(event.clientX - finger.x);
    const down = Math.abs(event.clientY - finger.y);
    if (event.timeStamp - finger.at > HOLD_MS || across > Math.max(SLOP, down)) {
      finger.stirring = true;
    } else if (down > SLOP) {
      finger = undefined;
    }
    return finger?.stirring === true;
  };

  surface.addEventListener("pointerdown", ({ clientX: x, clientY: y, timeStamp: at, offsetX, offsetY }) => {
    finger = { x, y, at, stirring: false };
    last = undefined;
    dragged = false;
    tool().press?.(offsetX, offsetY);
  });
  surface.addEventListener("pointerup", () => tool().release?.());
  surface.addEventListener("pointermove", (event) => {
    if (!event.isPrimary || (event.pointerType === "touch" && !fingerStirs(event))) return;
    const { offsetX: x, offsetY: y, timeStamp: at } = event;
    const stroke = { x, y, vx: 0, vy: 0 };
    if (finger && event.buttons > 0) dragged ||= Math.hypot(event.clientX - finger.x, event.clientY - finger.y) > SLOP;
    if (last) {
      const gap = Math.max(at - last.at, 1);
      const share = 1 - Math.exp(-gap / SMOOTHING_MS);
      stroke.vx = last.vx + share * ((1000 * (x - last.x)) / gap - last.vx);
      stroke.vy = last.vy + share * ((1000 * (y - last.y)) / gap - last.vy);
      tool().move?.(stroke, event.buttons > 0);
    }
    last = { ...stroke, at };
  });
  surface.addEventListener("pointerleave", () => {
    tool().release?.();
    last = finger = undefined;
  });
  // `touch-action` cannot change in mid-gesture, so a held finger stops the scroll this way.
  surface.addEventListener(
    "touchmove",
    (event) => {
      if (finger?.stirring && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );
  surface.addEventListener("contextmenu", (event) => {
    if ((event as PointerEvent).pointerType === "touch") event.preventDefault();
  });
  surface.addEventListener("click", (event) => dragged || tool().tap?.(event.offsetX, event.offsetY));
}

export function listenToArrows(surface: HTMLElement, tool: () => Tool): void {
  /** As shares of the surface. It starts low down, where the fluid usually is. */
  const paddle = { x: 0.5, y: 0.75 };
  // After a click the arrows must still scroll, so only the Tab key brings the focus here.
  surface.addEventListener("mousedown", (event) => event.preventDefault());
  surface.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if ((!arrow && event.key !== "Enter") || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { clientWidth: width, clientHeight: height } = surface;
    if (!arrow) return tool().tap?.(paddle.x * width, paddle.y * height);
    paddle.x = Math.min(Math.max(paddle.x + arrow[0] * KEY_STRIDE, 0), 1);
    paddle.y = Math.min(Math.max(paddle.y + arrow[1] * KEY_STRIDE, 0), 1);
    const speed = KEY_STRIDE * KEY_REPEATS_PER_SECOND * width;
    tool().move?.({ x: paddle.x * width, y: paddle.y * height, vx: arrow[0] * speed, vy: arrow[1] * speed }, true);
  });
  surface.addEventListener("keyup", () => tool().release?.());
}
