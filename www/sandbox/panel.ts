/** The controls in the text: where to start from, undo, and a tab for each group of settings. */

import type { Bench } from "./bench.ts";
import { setups } from "./history.ts";
import { make } from "./make.ts";
import { plotRows } from "./plots.ts";
import { note, type Row } from "./rows.ts";
import { fluidRows } from "./tabs/fluid.ts";
import { lookRows } from "./tabs/look.ts";
import { methodRows, mistakeRows } from "./tabs/method.ts";
import { shapeRows } from "./tabs/shapes.ts";
import { tankRows } from "./tabs/tank.ts";

const TABS = {
  Tank: tankRows,
  Shapes: shapeRows,
  Fluid: fluidRows,
  Method: methodRows,
  "Break it": mistakeRows,
  Look: lookRows,
};

/** Kept from one visit to the next. */
let openTab = 0;

/** The presets, in the story's order and under its headings. */
function byChapter(names: string[]): HTMLElement[] {
  const groups = Array.from(document.querySelectorAll("section[data-scene]"), (section) => {
    const own = names.filter((name) => `${name}-`.startsWith(`${section.id}-`)).sort();
    const options = own.map((value) => make("option", { value }, value.replaceAll("-", " ").replace("3d", "3D")));
    return make("optgroup", { label: section.querySelector("h2")?.textContent ?? "" }, ...options);
  });
  return groups.filter((group) => group.childElementCount > 0);
}

function header(bench: Bench): Row {
  const select = make("select", { ariaLabel: "Start from a scene" }, make("option", { value: "" }, "Start from…"));
  void bench.fluid.ask((engine) => engine.presets()).then((names) => select.append(...byChapter(names)));
  // It keeps its choice until the focus leaves, so that arrow keys can walk through the list.
  select.onchange = () => select.value && bench.startFrom(select.value);
  select.onblur = () => {
    select.value = "";
  };
  const button = (text: string, onclick: () => unknown) => make("button", { type: "button", onclick }, text);
  const [undo, redo] = [button("Undo", () => bench.travel("undo")), button("Redo", () => bench.travel("redo"))];
  const share = button("Share", () => bench.fluid.share());
  return {
    element: make("div", { className: "buttons header" }, select, undo, redo, share),
    follow() {
      undo.ariaDisabled = String(!setups.canUndo);
      redo.ariaDisabled = String(!setups.canRedo);
    },
  };
}

function tabs(bench: Bench): Row {
  const pages = Object.entries(TABS).map(([name, rowsOf], i) => {
    const rows = rowsOf(bench);
    const tab = make("button", { type: "button", role: "tab", onclick: () => open(i) }, name);
    const page = make(
      "div",
      { role: "tabpanel", ariaLabel: name, id: `sandbox-tab-${i}` },
      ...rows.map((row) => row.element),
    );
    tab.setAttribute("aria-controls", page.id);
    return { tab, page, rows };
  });
  const follow = () => {
    for (const [i, { tab, page, rows }] of pages.entries()) {
      page.hidden = i !== openTab;
      Object.assign(tab, { ariaSelected: String(i === openTab), tabIndex: i === openTab ? 0 : -1 });
      if (i === openTab) for (const row of rows) row.follow();
    }
  };
  const open = (index: number) => {
    openTab = index;
    follow();
  };
  const list = make("div", { role: "tablist", ariaLabel: "Settings" }, ...pages.map(({ tab }) => tab));
  list.onkeydown = (event) => {
    const next = { ArrowLeft: openTab - 1, ArrowRight: openTab + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    open((next + pages.length) % pages.length);
    pages[openTab]?.tab.focus();
  };
  return { element: make("div", { className: "tabs" }, list, ...pages.map(({ page }) => page)), follow };
}

/** When the reader leaves, the panel stays in place but out of use, so that the text does not move. */
export function showPanel(host: HTMLElement, bench: Bench, signal: AbortSignal): void {
  const status = note(() => bench.remark || (bench.scene.description ?? ""));
  Object.assign(status.element, { role: "status", className: "aside status" });
  const rows = [header(bench), status, tabs(bench), ...plotRows(bench, signal)];
  const panel = make("div", { className: "sandbox" }, ...rows.map((row) => row.element));
  host.replaceChildren(panel);
  const follow = () => {
    panel.ariaBusy = String(bench.busy);
    for (const row of rows) row.follow();
  };
  bench.addEventListener("change", follow, { signal });
  signal.addEventListener("abort", () => {
    panel.inert = true;
  });
  follow();
}
