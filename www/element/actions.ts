import type { Fluid } from "./fluid.ts";

export interface Action {
  label: string;
  key: string;
  /** The inside of a 20 by 20 SVG. */
  icon: string;
  run(fluid: Fluid): unknown;
}

/** The toolbar's buttons, each with its key. */
export const actions = {
  pause: {
    label: "Pause",
    key: "p",
    icon: '<path class="when-playing" d="M7 4.5v11M13 4.5v11"/><path class="when-paused solid" d="M6.5 4.5v11l9-5.5z"/>',
    run: (fluid) => (fluid.paused ? fluid.play() : fluid.pause()),
  },
  step: {
    label: "One step",
    key: ".",
    icon: '<path d="M5 5v10l7-5zM15 5v10"/>',
    run: (fluid) => fluid.step(),
  },
  slow: {
    label: "Slow motion",
    key: "s",
    icon: '<path d="M5.5 3.5h9M5.5 16.5h9M6.5 3.5c0 6 7 7 7 13M13.5 3.5c0 6-7 7-7 13"/>',
    run: (fluid) => {
      fluid.slow = !fluid.slow;
    },
  },
  water: {
    label: "Draw as water",
    key: "w",
    icon: '<path d="M10 2.8c2.7 3.3 5 6.2 5 9.2a5 5 0 0 1-10 0c0-3 2.3-5.9 5-9.2z"/>',
    run: (fluid) => {
      fluid.water = !fluid.water;
    },
  },
  reset: {
    label: "Start again",
    key: "r",
    icon: '<path d="M4.3 7.5A6.2 6.2 0 1 1 4 11.5M3.8 3.5v4.2H8"/>',
    run: (fluid) => fluid.reset(),
  },
  inspect: {
    label: "Inspect a particle",
    key: "i",
    icon: '<circle cx="8.7" cy="8.7" r="5.2"/><circle class="solid" cx="8.7" cy="8.7" r="0.8"/><path d="M12.6 12.6l4.2 4.2"/>',
    run: (fluid) => {
      fluid.inspecting = !fluid.inspecting;
    },
  },
} satisfies Record<string, Action>;

/** The figure shows its own errors, so a refused action needs no more said. */
export function perform(action: Action, fluid: Fluid): void {
  Promise.resolve(action.run(fluid)).catch(() => {});
}

/** Whether a press is this plain key, and is neither used already nor being typed into a field. */
export function isKey(event: KeyboardEvent, key: string): boolean {
  const typing = (event.composedPath()[0] as Element).matches(
    "textarea, select, input:not([type=range], [type=checkbox], [type=radio])",
  );
  const taken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
  return !typing && !taken && event.key.toLowerCase() === key;
}

export function performKey(event: KeyboardEvent, fluid: Fluid): void {
  const action = Object.values(actions).find(({ key }) => isKey(event, key));
  if (!action) return;
  event.preventDefault();
  perform(action, fluid);
}
