import type { Fluid } from "./fluid.ts";
import { fromPosition, type Parameter, type ParameterName, parameters, sliderState } from "./parameters.ts";

/** Ties the markup from `sliderHtml` to a figure, in both directions, until `signal` aborts. */
export function bindSlider(slider: HTMLElement, fluid: Fluid, signal?: AbortSignal): void {
  const parameter: Parameter = parameters[slider.dataset.parameter as ParameterName];
  const input = slider.querySelector("input") as HTMLInputElement;
  const output = slider.querySelector(".slider-value") as HTMLElement;
  /** Whether a change is on its way to the solver. Its answers must not pull the thumb back meanwhile. */
  let sending = false;

  const show = (value: number, moveThumb: boolean) => {
    if (!fluid.original) return;
    const { attributes, text } = sliderState(parameter, fluid.original, value, fluid.engine);
    for (const [key, to] of Object.entries(attributes)) input.setAttribute(key, String(to));
    input.disabled = attributes.min === attributes.max;
    if (moveThumb) input.valueAsNumber = attributes.value;
    output.textContent = text;
  };
  const follow = () => {
    if (fluid.settings && fluid.stats && !sending) {
      show(parameter.read(fluid.settings, fluid.stats.count), true);
    }
  };
  const chosen = () => fromPosition(parameter, input.valueAsNumber);
  /** One change at a time, and then the latest, so that a busy solver builds up no backlog. */
  const send = async () => {
    if (sending || !fluid.settings) return;
    sending = true;
    try {
      for (let sent: number | undefined; sent !== chosen() && !signal?.aborted; ) {
        sent = chosen();
        await (parameter.patch ? fluid.set(parameter.patch(sent, fluid.settings)) : fluid.reset(Math.round(sent)));
      }
    } catch (error) {
      if ((error as Error).name !== "AbortError") fluid.notify((error as Error).message);
    }
    sending = false;
    if (!signal?.aborted && fluid.settings && parameter.read(fluid.settings, fluid.stats?.count ?? 0) !== chosen())
      follow();
  };

  const onInput = () => {
    show(chosen(), false);
    if (parameter.patch) void send();
  };
  const onRelease = () => {
    if (!parameter.patch) void send();
  };
  input.addEventListener("input", onInput, { signal });
  input.addEventListener("change", onRelease, { signal });
  for (const type of ["settings", "engine"]) fluid.addEventListener(type, follow, { signal });
  signal?.addEventListener("abort", () => {
    if (fluid.original) show(parameter.read(fluid.original, fluid.stats?.count ?? 0), true);
  });
  // The panel's sliders are bound while their element is still being built.
  if (signal) follow();
}
