/** Brings the chapter being read to life: its sliders, its live numbers and its own module. */

import { format, whole } from "../element/format.ts";
import type { FigureStats, SphFluid } from "../element/index.ts";
import { bindSlider } from "../element/slider.ts";

/** What `chapters/NAME.ts` exports by default. It runs once the scene is up, until `signal` aborts. */
export type ChapterModule = (section: HTMLElement, fluid: SphFluid, signal: AbortSignal) => void;

const modules = import.meta.glob<ChapterModule>("./chapters/*.ts", { import: "default" });

/** `{{live NAME}}` quotes the count, or anything that the overlays found. */
function liveValue(name: string, stats: FigureStats): unknown {
  return name === "count" ? stats.count : Object(stats.findings)[name];
}

export async function enterChapter(section: HTMLElement, fluid: SphFluid, signal: AbortSignal): Promise<void> {
  const loading = modules[`./chapters/${section.id}.ts`]?.();
  // A figure that cannot run says so itself, and the text stays as it was written.
  const running = await fluid.ready.then(
    () => true,
    () => false,
  );
  if (!running || signal.aborted) return;

  const all = (selector: string) => section.querySelectorAll<HTMLElement>(selector);
  for (const slider of all(".slider")) bindSlider(slider, fluid, signal);

  const showStats = () => {
    for (const span of all("[data-live]")) {
      const value = fluid.stats && liveValue(span.dataset.live as string, fluid.stats);
      if (typeof value === "number") span.textContent = whole(value);
    }
  };
  const showSettings = () => {
    for (const span of all("[data-setting]")) {
      const keys = (span.dataset.setting as string).split(".");
      span.textContent = format(Number(keys.reduce<unknown>((node, key) => Object(node)[key], fluid.settings)), 4);
    }
  };
  fluid.addEventListener("stats", showStats, { signal });
  fluid.addEventListener("settings", showSettings, { signal });
  showStats();
  showSettings();

  const start = await loading;
  if (!signal.aborted) start?.(section, fluid, signal);
}
