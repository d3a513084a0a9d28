/** The element's shadow DOM: the canvas, and the legend, readout, toolbar and panel around it. */

import type { FigureStats, Rectangle } from "../engine/protocol.ts";
import type { Legend } from "../wasm/meniscus.js";
import { type Action, actions, perform } from "./actions.ts";
import styles from "./element.css?inline";
import type { Fluid } from "./fluid.ts";
import { showLegend } from "./legend.ts";
import { type ParameterName, parameters, sliderHtml } from "./parameters.ts";
import { readoutLines } from "./readout.ts";
import sliderStyles from "./slider.css?inline";
import { bindSlider } from "./slider.ts";

const PANEL_ICON =
  '<path d="M3 6h7M14 6h3M3 14h3M10 14h7"/><circle cx="12" cy="6" r="2"/><circle cx="8" cy="14" r="2"/>';
const SHARE_ICON = '<path d="M10 12.5v-9M6.8 6.5L10 3.3l3.2 3.2M4.5 10.5v6h11v-6"/>';

const KEYS = "Arrow keys stir, and Enter makes a splash.";
const CAMERA_KEYS = "Shift with an arrow key turns the tank, plus and minus zoom, and 0 puts the camera back.";

const ASIDE_MS = 8000;

const icon = (inside: string) => `<svg viewBox="0 0 20 20" aria-hidden="true">${inside}</svg>`;

const button = ([name, action]: [string, Action]) =>
  `<button type="button" data-action="${name}" aria-label="${action.label}" aria-keyshortcuts="${action.key}"
    title="${action.label} (${action.key.toUpperCase()})">${icon(action.icon)}</button>`;

const row = (name: ParameterName) =>
  `<div class="row"><span aria-hidden="true">${parameters[name].label}</span>${sliderHtml(name)}</div>`;

const TEMPLATE = `
  <slot name="above"></slot>
  <div class="surface" part="surface" role="application" aria-roledescription="fluid simulation"
    aria-description="${KEYS}" tabindex="0"><div class="labels"></div><slot name="over"></slot>
    <p class="aside" role="status"></p></div>
  <div class="notice" role="alert" hidden><p></p><button type="button"></button></div>
  <div class="bar" part="bar">
    <div class="legend" part="legend" role="img" aria-label="Colour scale"></div>
    <p class="readout" part="readout"><span></span> <span></span></p>
    <div class="toolbar" role="group" aria-label="Playback">
      ${Object.entries(actions).map(button).join("")}
      <button type="button" class="panel-toggle" part="panel-toggle" aria-label="Parameters" title="Parameters"
        aria-expanded="false" aria-controls="panel">${icon(PANEL_ICON)}</button>
      <button type="button" class="share" aria-label="Share and save" title="Share and save"
        aria-haspopup="dialog">${icon(SHARE_ICON)}</button>
    </div>
  </div>
  <div class="inspector" part="panel" role="group" aria-label="Inspector" tabindex="0" hidden></div>
  <div class="panel" id="panel" part="panel" role="group" aria-label="Parameters" hidden>
    ${(Object.keys(parameters) as ParameterName[]).map(row).join("")}
    <button type="button" class="restore">Restore this scene’s values</button>
  </div>`;

export class Chrome {
  readonly #root: ShadowRoot;
  #asideTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: HTMLElement & Fluid) {
    this.#root = host.attachShadow({ mode: "open" });
    this.#root.innerHTML = `<style>${styles}${sliderStyles}</style>${TEMPLATE}`;

    for (const [name, action] of Object.entries(actions)) {
      this.#find(`[data-action=${name}]`).onclick = () => perform(action, host);
    }
    for (const slider of this.#root.querySelectorAll<HTMLElement>(".slider")) bindSlider(slider, host);
    this.#find(".restore").onclick = () => host.restore().catch(() => {});
    this.#find(".share").onclick = () => host.share().catch((error: Error) => this.showNotice(error.message));
    const [toggle, panel] = [this.#find(".panel-toggle"), this.#find(".panel")];
    toggle.onclick = () => {
      this.#showPanel(panel.hidden !== false);
      host.inspecting = false;
    };
    host.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      if (!panel.hidden) toggle.focus();
      this.#showPanel(false);
      host.inspecting = false;
    });
  }

  get surface(): HTMLElement {
    return this.#find(".surface");
  }

  /** Returns the inspector's panel, for it to fill. */
  showInspector(open: boolean): HTMLElement {
    if (open) this.#showPanel(false);
    this.#find("[data-action=inspect]").ariaPressed = String(open);
    this.#find(".inspector").hidden = !open;
    return this.#find(".inspector");
  }

  showLegend(legends: Legend[]): void {
    showLegend(this.#find(".legend"), legends);
  }

  showLabels(labels: (Rectangle & { label: string })[]): void {
    const spans = labels.map(({ label, x, y, width }) => {
      const span = document.createElement("span");
      span.textContent = label;
      Object.assign(span.style, { left: `${x}px`, top: `${y}px`, width: `${width}px` });
      return span;
    });
    this.#find(".labels").replaceChildren(...spans);
  }

  /** Water has no colour scale, and a 3D scene has more keys. */
  showLook(water: boolean, isVolume: boolean): void {
    this.#find("[data-action=water]").ariaPressed = String(water);
    this.#find(".legend").style.visibility = water ? "hidden" : "";
    this.surface.ariaDescription = isVolume ? `${KEYS} ${CAMERA_KEYS}` : KEYS;
    this.surface.classList.toggle("volume", isVolume);
  }

  showPlayback(paused: boolean, slow: boolean): void {
    this.#find("[data-action=pause]").ariaPressed = String(paused);
    this.#find("[data-action=slow]").ariaPressed = String(slow);
  }

  showStats(stats: FigureStats, paused: boolean, spoiler?: string): void {
    const readout = this.#find(".readout");
    readout.classList.toggle("behind", stats.behind);
    for (const [i, line] of readoutLines(stats, paused, spoiler).entries()) readout.children[i]?.replaceChildren(line);
  }

  /** Shows a message, or with none takes it away. */
  showNotice(message?: string, remedy?: { label: string; run(): Promise<void> }): void {
    const button = this.#find(".notice button");
    // The focus must not be lost with the button that held it.
    if (message === undefined && button.matches(":focus-visible")) this.surface.focus();
    this.#find(".notice").hidden = message === undefined;
    this.#find(".notice p").textContent = message ?? "";
    button.textContent = remedy?.label ?? "Close";
    button.onclick = () => (remedy ? remedy.run().catch(() => {}) : this.showNotice());
  }

  /** Shows news that needs no answer, and takes it away by itself. */
  showAside(message: string): void {
    const aside = this.#find(".aside");
    aside.textContent = message;
    clearTimeout(this.#asideTimer);
    this.#asideTimer = setTimeout(() => aside.replaceChildren(), ASIDE_MS);
  }

  /** Resolves when the picture has faded out or in. */
  async fade(visible: boolean): Promise<void> {
    this.surface.classList.toggle("shown", visible);
    const fades = this.surface.firstElementChild?.getAnimations() ?? [];
    await Promise.allSettled(fades.map((fade) => fade.finished));
  }

  #showPanel(open: boolean): void {
    this.#find(".panel").hidden = !open;
    this.#find(".panel-toggle").ariaExpanded = String(open);
  }

  #find(selector: string): HTMLElement {
    return this.#root.querySelector(selector) as HTMLElement;
  }
}
