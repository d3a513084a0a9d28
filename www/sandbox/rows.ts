/** The kinds of row in the panel. Each makes its own markup, and can be told to catch up with the bench. */

import { fromPosition, type Parameter, sliderState } from "../element/parameters.ts";
import type { Bench } from "./bench.ts";
import { make } from "./make.ts";
import { clamp } from "./shapes.ts";

export interface Row {
  element: HTMLElement;
  follow(): void;
}

export interface Slider extends Pick<Parameter, "label" | "unit" | "spoken" | "logarithmic"> {
  range(): [number, number];
  read(): number;
  write(value: number, gesture: unknown): unknown;
}

type Labelled = Record<string, { label: string }>;

const SLIDER_STEPS = 200;
let groups = 0;

/** While a change made with this row is on its way, older answers must not pull it back. */
function rowOf(bench: Bench, element: HTMLElement, catchUp: () => void): Row {
  let waiting = false;
  element.oninput = () => {
    waiting = true;
  };
  const follow = () => {
    waiting &&= bench.busy;
    if (!waiting) catchUp();
  };
  return { element, follow };
}

export function slider(bench: Bench, spec: Slider): Row {
  const input = make("input", { type: "range", ariaLabel: spec.label });
  const text = make("span", { className: "slider-value", ariaHidden: "true" });
  let gesture = {};
  const show = (value: number, moveThumb: boolean) => {
    const { attributes, text: shown } = sliderState(spec, bench.scene, value);
    const { min = 0, max = 1 } = attributes;
    Object.assign(input, { min, max, step: (max - min) / SLIDER_STEPS, ariaValueText: attributes["aria-valuetext"] });
    if (moveThumb) input.valueAsNumber = clamp(attributes.value, min, max);
    text.textContent = shown;
  };
  /** What came of the thumb's last move. That may be rounded or limited, and must not hold the thumb back. */
  let outcome: number | "awaited" | undefined;
  input.oninput = () => {
    const [low, high] = spec.range();
    const value = fromPosition(spec, input.valueAsNumber);
    const asked = clamp(Math.abs(value) < 1e-9 * (high - low) && !spec.logarithmic ? 0 : value, low, high);
    outcome = "awaited";
    show(asked, false);
    spec.write(asked, gesture);
  };
  input.onpointerdown = input.onblur = () => {
    gesture = {};
  };
  const name = make("span", { ariaHidden: "true" }, spec.label);
  const element = make("div", { className: "field" }, name, make("span", { className: "slider" }, input, text));
  return rowOf(bench, element, () => {
    const value = spec.read();
    if (outcome === "awaited") outcome = value;
    else if (outcome !== value) outcome = undefined;
    show(value, outcome === undefined);
  });
}

export interface Choice<Value extends string> {
  label: string;
  options: Partial<Record<Value, string>>;
  read(): string | undefined;
  write(value: Value): unknown;
}

/** A few options, all in sight. */
export function choice<Value extends string>(bench: Bench, { label, options, read, write }: Choice<Value>): Row {
  const name = `sandbox-${++groups}`;
  const inputs = Object.keys(options).map((value) =>
    make("input", { type: "radio", name, value, onchange: () => write(value as Value) }),
  );
  const labels = inputs.map((input) => make("label", {}, input, options[input.value as Value] as string));
  const parts = [make("span", { ariaHidden: "true" }, label), make("span", { className: "options" }, ...labels)];
  const element = make("div", { className: "field", role: "radiogroup", ariaLabel: label }, ...parts);
  return rowOf(bench, element, () => {
    for (const input of inputs) input.checked = input.value === read();
  });
}

/** More options, in a list that drops down. */
export function menu<Value extends string>(bench: Bench, { label, options, read, write }: Choice<Value>): Row {
  const items = Object.entries(options).map(([value, text]) => make("option", { value }, text as string));
  const select = make("select", { ariaLabel: label, onchange: () => write(select.value as Value) }, ...items);
  const element = make("label", { className: "field" }, make("span", {}, label), select);
  return rowOf(bench, element, () => {
    select.value = read() ?? "";
  });
}

export function toggle(bench: Bench, label: string, read: () => boolean, write: (on: boolean) => unknown): Row {
  const input = make("input", { type: "checkbox", role: "switch", onchange: () => write(input.checked) });
  const element = make("label", { className: "field switch" }, make("span", {}, label), input);
  return rowOf(bench, element, () => {
    input.checked = read();
  });
}

/** Any number of the options at once: the list in the bench's `show` under this key. */
export function chips(bench: Bench, label: string, key: "overlays" | "plots", options: Labelled): Row {
  const write = () => bench.restyle({ [key]: inputs.filter(({ checked }) => checked).map(({ value }) => value) });
  const inputs: HTMLInputElement[] = Object.keys(options).map((value) =>
    make("input", { type: "checkbox", value, onchange: write }),
  );
  const labels = inputs.map((input) => make("label", {}, input, options[input.value]?.label ?? ""));
  const parts = [make("span", { ariaHidden: "true" }, label), make("span", { className: "options chips" }, ...labels)];
  const element = make("div", { className: "field", role: "group", ariaLabel: label }, ...parts);
  return rowOf(bench, element, () => {
    for (const input of inputs) input.checked = bench.show[key]?.includes(input.value) ?? false;
  });
}

export function buttons(label: string, actions: Record<string, () => unknown>): Row {
  const all = Object.entries(actions).map(([text, onclick]) => make("button", { type: "button", onclick }, text));
  const parts = [make("span", { ariaHidden: "true" }, label), make("span", { className: "buttons" }, ...all)];
  return { element: make("div", { className: "field", role: "group", ariaLabel: label }, ...parts), follow() {} };
}

export function words(bench: Bench, label: string, read: () => string, write: (text: string) => unknown): Row {
  const input = make("input", { type: "text", maxLength: 2000, onchange: () => write(input.value.trim()) });
  return {
    element: make("label", { className: "field" }, make("span", {}, label), input),
    follow() {
      if (document.activeElement !== input && !bench.busy) input.value = read();
    },
  };
}

export function note(read: () => string): Row {
  const element = make("p", { className: "aside" });
  return { element, follow: () => element.replaceChildren(read()) };
}

/** Rows that are there only while `applies` holds. */
export function when(applies: () => unknown, ...rows: Row[]): Row {
  const element = make("div", {}, ...rows.map((row) => row.element));
  return {
    element,
    follow() {
      element.hidden = !applies();
      if (!element.hidden) for (const row of rows) row.follow();
    },
  };
}
