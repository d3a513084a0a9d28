/** Brings the chapter being read to life: its sliders, its live numbers and its own module. */

import { format, whole } from "../element/format.ts";
import type { FigureStats, SphFluid } from "../element/index.ts";
import { bindSlider } from "../element/slider.ts";
import { bindChoice, bindSwitch } from "../element/toggle.ts";
import { placeOf } from "./reader.ts";

/** What `chapters/NAME.ts` exports by default. It runs each time one of its scenes is up, until `signal` aborts. */
export type ChapterModule = (section: HTMLElement, fluid: SphFluid, signal: AbortSignal) => void;

const modules = import.meta.glob<ChapterModule>("./chapters/*.ts", { import: "default" });

const valueAt = (path: string, root: unknown) => path.split(".").reduce((node, key) => Object(node)[key], root);

/** `{{live NAME}}` quotes anything that the overlays found, or any instrument. */
function liveValue(name: string, stats: FigureStats): unknown {
  return Object(stats.findings)[name] ?? valueAt(name, stats);
}

export async function enterChapter(
  section: HTMLElement,
  scene: string,
  fluid: SphFluid,
  signal: AbortSignal,
): Promise<void> {
  const loading = modules[`./chapters/${section.id}.ts`]?.();
  // A figure that cannot run says so itself, and the text stays as it was written.
  const running = await fluid.ready.then(
    () => true,
    () => false,
  );
  if (!running || signal.aborted) return;

  const all = (selector: string) =>
    Array.from(section.querySelectorAll<HTMLElement>(selector)).filter((part) => placeOf(part).scene === scene);
  for (const slider of all("[data-parameter]")) bindSlider(slider, fluid, signal);
  for (const toggle of all("[data-switch]")) bindSwitch(toggle, fluid, signal);
  for (const choice of all(".choice")) bindChoice(choice, fluid, signal);
  for (const button of all(".inspect")) {
    const toggle = () => {
      fluid.inspecting = !fluid.inspecting;
    };
    button.addEventListener("click", toggle, { signal });
  }

  const showStats = () => {
    for (const span of all("[data-live]")) {
      const value = fluid.stats && liveValue(span.dataset.live as string, fluid.stats);
      if (typeof value === "number")
        span.textContent = Number.isInteger(value) || value > 100 ? whole(value) : format(value, 2);
    }
  };
  const showSettings = () => {
    for (const span of all("[data-setting]")) {
      span.textContent = format(Number(valueAt(span.dataset.setting as string, fluid.settings)), 4);
    }
  };
  fluid.addEventListener("stats", showStats, { signal });
  fluid.addEventListener("settings", showSettings, { signal });
  showStats();
  showSettings();

  const start = await loading;
  if (!signal.aborted) start?.(section, fluid, signal);
}
