/** What chapter modules with several scenes, and with plots, have in common. */

import type { SphFluid } from "../element/index.ts";
import type { SwitchName } from "../element/switches.ts";
import type { ChapterModule } from "./chapter.ts";

const ASK_EVERY_MS = 100;

/** The slot that `{{module NAME}}` made. */
export const slot = (section: HTMLElement, name: string) =>
  section.querySelector(`[data-module="${name}"]`) as HTMLElement;

export const switchIn = (section: HTMLElement, name: SwitchName) =>
  section.querySelector(`[data-switch="${name}"] input`) as HTMLInputElement;

/** One module from one for each of a chapter's scenes. */
export function byScene(modules: Record<string, ChapterModule>): ChapterModule {
  return (section, fluid, signal) => modules[fluid.getAttribute("scene") ?? ""]?.(section, fluid, signal);
}

/** Asks the solver something whenever the fluid has changed, a few times a second at most, and shows the answer. */
export function watch<Answer>(
  fluid: SphFluid,
  signal: AbortSignal,
  ask: () => Promise<Answer>,
  show: (answer: Answer) => void,
): void {
  let busy = false;
  let seen: unknown[] = [];
  const refresh = async () => {
    // Asking makes the figure report again, which must not count as a change.
    const state = [fluid.stats?.time, fluid.settings];
    if (busy || signal.aborted || state.every((part, i) => part === seen[i])) return;
    [busy, seen] = [true, state];
    // A figure that has stopped says so itself.
    await ask().then(
      (answer) => signal.aborted || show(answer),
      () => {},
    );
    await new Promise((resume) => setTimeout(resume, ASK_EVERY_MS));
    busy = false;
    void refresh();
  };
  for (const type of ["stats", "settings"]) fluid.addEventListener(type, refresh, { signal });
  void refresh();
}

/**
 * Works a control for the many readers who never would, once it has been in view for this many
 * simulated seconds. A reader who changes something first, or a speaker, is left in charge.
 */
export function demonstrate(input: HTMLInputElement, seconds: number, fluid: SphFluid, signal: AbortSignal): void {
  const done = new AbortController();
  let [before, watched] = [fluid.stats?.time ?? 0, 0];
  const check = () => {
    if (Object.keys(fluid.changes).length > 0 || input.closest(".presenting")) return done.abort();
    const [now, { top }] = [fluid.stats?.time ?? 0, input.getBoundingClientRect()];
    if (top < 0.9 * innerHeight) watched += Math.max(now - before, 0);
    before = now;
    if (fluid.paused || watched < seconds) return;
    done.abort();
    input.click();
  };
  signal.addEventListener("abort", () => done.abort());
  fluid.addEventListener("stats", check, { signal: done.signal });
}
