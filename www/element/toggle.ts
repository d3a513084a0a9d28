import type { ScenePatch } from "../api/index.ts";
import type { Fluid } from "./fluid.ts";
import { has, isOn, type Switch, type SwitchName, switches, undo } from "./switches.ts";

/** Ties the markup from `switchHtml` to a figure, in both directions, until `signal` aborts. */
export function bindSwitch(label: HTMLElement, fluid: Fluid, signal: AbortSignal): void {
  const toggle: Switch = switches[label.dataset.switch as SwitchName];
  const input = label.querySelector("input") as HTMLInputElement;
  const follow = () => {
    if (fluid.settings) input.checked = isOn(toggle, fluid.settings);
  };
  const send = async () => {
    await fluid.set(input.checked ? toggle.patch : undo(toggle, fluid.original ?? {}));
    if (toggle.restarts) await fluid.reset();
  };
  input.addEventListener("change", () => send().catch(follow), { signal });
  fluid.addEventListener("settings", follow, { signal });
  signal.addEventListener("abort", () => {
    input.checked = false;
  });
  // The reader may have flipped it while its scene was on the way.
  if (input.checked) send().catch(follow);
  else follow();
}

/** The same for a row of radio buttons, each of which carries a patch. */
export function bindChoice(group: HTMLElement, fluid: Fluid, signal: AbortSignal): void {
  const options = Array.from(group.querySelectorAll("input"), (input) => ({
    input,
    patch: JSON.parse(input.value) as ScenePatch,
  }));
  const follow = () => {
    for (const { input, patch } of options) input.checked = fluid.settings !== undefined && has(fluid.settings, patch);
  };
  for (const { input, patch } of options) {
    const send = async () => {
      await fluid.set(patch);
      if ("restarts" in group.dataset) await fluid.reset();
    };
    input.addEventListener("change", () => send().catch(follow), { signal });
  }
  fluid.addEventListener("settings", follow, { signal });
  follow();
}
