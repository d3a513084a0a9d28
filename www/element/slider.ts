import type { Fluid } from "./fluid.ts";
import { fromPosition, type Parameter, type ParameterName, parameters, sliderState } from "./parameters.ts";

/** Ties the markup from `sliderHtml` to a figure, in both directions, until `signal` aborts. */
export function bindSlider(slider: HTMLElement, fluid: Fluid, signal?: AbortSignal): void {
  const parameter: Parameter = parameters[slider.dataset.parameter as ParameterName];
  const input = slider.querySelector("input") as HTMLInputElement;
  const output = slider.querySelector(".slider-value") as HTMLElement;
  /** Changes on their way to the solver. Its answers must not pull the thumb back meanwhile. */
  let pending = 0;

  const show = (value: number, moveThumb: boolean) => {
    if (!fluid.original) return;
    const { attributes, text } = sliderState(parameter, fluid.original, value);
    for (const [key, to] of Object.entries(attributes)) input.setAttribute(key, String(to));
    if (moveThumb) input.valueAsNumber = attributes.value;
    output.textContent = text;
  };
  const follow = () => {
    if (fluid.settings && fluid.stats && pending === 0) {
      show(parameter.read(fluid.settings, fluid.stats.count), true);
    }
  };
  const send = async (change: Promise<void>) => {
    pending += 1;
    // The figure shows its own errors, and the slider then goes back to the value in force.
    const refused = await change.then(
      () => false,
      () => true,
    );
    pending -= 1;
    if (refused || !parameter.patch) follow();
  };
  const chosen = () => fromPosition(parameter, input.valueAsNumber);

  const onInput = () => {
    show(chosen(), false);
    if (parameter.patch && fluid.settings) {
      void send(fluid.set(parameter.patch(chosen(), fluid.settings)));
    }
  };
  const onRelease = () => {
    if (!parameter.patch) void send(fluid.reset(Math.round(chosen())));
  };
  input.addEventListener("input", onInput, { signal });
  input.addEventListener("change", onRelease, { signal });
  fluid.addEventListener("settings", follow, { signal });
  signal?.addEventListener("abort", () => {
    if (fluid.original) show(parameter.read(fluid.original, fluid.stats?.count ?? 0), true);
  });
  // The panel's sliders are bound while their element is still being built.
  if (signal) follow();
}
