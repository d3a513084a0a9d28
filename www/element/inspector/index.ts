/** The inspector's panel. It loads when it is first opened. */

import type { EngineFace } from "../../engine/connect.ts";
import type { Equation } from "../../views/view.ts";
import type { Player } from "../player.ts";
import type { Tool } from "../pointer.ts";
import styles from "./inspector.css?inline";
import { ledgerHtml } from "./ledger.ts";
import { magnifierSvg } from "./magnifier.ts";

const TABS: Record<Equation, string> = {
  density: "Density",
  pressure: "Pressure",
  viscosity: "Viscosity",
  motion: "Motion",
};

const tab = ([name, label]: [string, string]) =>
  `<label class="${name}"><input type="radio" name="equation" value="${name}">${label}</label>`;

const TEMPLATE = `<style>${styles}</style>
  <div class="lens">
    <svg viewBox="-112 -112 224 228" role="img"></svg>
    <p class="key"><span class="pressure">pressure</span> <span class="viscosity">viscosity</span> <span class="gravity">gravity</span> <span class="surface-pull">surface</span></p>
  </div>
  <div class="sums">
    <div class="tabs" role="radiogroup" aria-label="Equation">${Object.entries(TABS).map(tab).join("")}</div>
    <div class="ledger"></div>
    <p class="hint">Tap any particle. Spots show weights; hollow ones are the wall’s.</p>
  </div>`;

/** Fills `panel` until `signal` aborts. Returns the tool that picks particles. */
export function inspect(panel: HTMLElement, host: HTMLElement, player: Player, signal: AbortSignal): Tool {
  panel.innerHTML = TEMPLATE;
  const find = <Found extends Element>(selector: string) => panel.querySelector(selector) as Found;
  const show = () => {
    const found = player.stats?.inspection;
    if (!found || !player.settings) return;
    find("svg").innerHTML = magnifierSvg(found);
    find("svg").ariaLabel = `Particle ${found.id}, with ${found.neighbours.length - 1} neighbours inside its ring.`;
    find<HTMLElement>(".key .surface-pull").hidden = found.surfacePush == null;
    const equation = find<HTMLInputElement>(":checked").value as Equation;
    find(".ledger").innerHTML = ledgerHtml(equation, found, player.settings);
  };
  // A figure that has stopped says so itself.
  const pick = (work: (engine: EngineFace) => Promise<unknown>) => player.use(work).catch(() => {});
  const start = () => {
    find<HTMLInputElement>(`[value=${player.run?.view.equation ?? "motion"}]`).checked = true;
    void pick((engine) => engine.inspect("any"));
  };
  host.addEventListener("start", start, { signal });
  host.addEventListener("stats", show, { signal });
  panel.addEventListener("change", show, { signal });
  signal.addEventListener("abort", () => pick((engine) => engine.inspect("none")));
  start();
  const tap = (x: number, y: number) => pick((engine) => engine.inspect({ x, y }));
  return { tap, move: ({ x, y }, pressed) => pressed && tap(x, y) };
}
