/** A plot in the page's type and colours. Import it lazily: it brings uPlot with it. */

import UPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { csvFile, csvOf, download } from "../share/files.ts";
import { axisOptions, scaleOptions, seriesOptions } from "./options.ts";
import "./plot.css";
import { type Column, columnsOf, type PlotSpec, type Point, titleOf } from "./spec.ts";

function part(parent: Element, tag: string, className: string, text = ""): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

const colourOf = (element: Element) => () => getComputedStyle(element).color;

type Lines = readonly (readonly Point[])[];

const GLIDE_MS = 1200;

/** uPlot listens to the window, so a plot and all that it sat in stay in memory until it is removed. */
const living = new Set<Plot>();

export class Plot {
  readonly spec: PlotSpec;
  readonly #root: HTMLElement;
  readonly #chart: UPlot;
  readonly #notes: HTMLElement[];
  readonly #resizing: ResizeObserver;
  #lines: Lines = [];
  /** Where the points are gliding from, and since when. */
  #glide: { from: Lines; since: number } | undefined;

  /** Fills `host`, which must have a height of its own, in place of any plot that is there. */
  constructor(host: HTMLElement, spec: PlotSpec) {
    this.spec = spec;
    for (const plot of living) if (plot.#root.parentNode === host || !plot.#root.isConnected) plot.remove();
    living.add(this);
    this.#root = part(host, "div", "plot");
    const head = part(this.#root, "div", "plot-head");
    part(head, "span", "plot-title", titleOf(spec.y));
    const key = part(head, "span", "plot-key");
    const area = part(this.#root, "div", "plot-area");
    const quiet = part(this.#root, "div", "plot-foot", titleOf(spec.x));
    const save = Object.assign(part(quiet, "button", "plot-save", "Save as CSV"), { type: "button" });
    save.ariaLabel = `Save as CSV: ${spec.y.name}`;
    save.onclick = () =>
      download(`${spec.y.name.toLowerCase().replace(/\W+/g, "-")}.csv`, csvFile(csvOf(this.columns())));
    const faint = part(this.#root, "span", "plot-grid");
    area.role = "img";
    area.ariaLabel = `A plot of ${spec.y.name.toLowerCase()} against ${spec.x.name.toLowerCase()}`;

    const entries = spec.lines.map(({ name, unlisted = name === "", tone = "accent", style = "solid" }) => {
      const entry = part(key, "span", "plot-entry");
      const swatch = part(entry, "i", `plot-swatch plot-${tone} plot-${style}`);
      entry.append(name);
      entry.hidden = unlisted;
      return { swatch, note: part(entry, "b", "plot-note") };
    });
    this.#notes = entries.map(({ note }) => note);

    const font = `13px ${getComputedStyle(host).fontFamily}`;
    const series = entries.map(({ swatch }, i) => seriesOptions(spec.lines[i]?.style, colourOf(swatch)));
    const options: UPlot.Options = {
      // In this mode each line has its own x values.
      mode: 2,
      width: area.clientWidth,
      height: area.clientHeight,
      padding: [8, 14, 0, 0],
      pxAlign: 0,
      legend: { show: false },
      cursor: { show: false },
      scales: { x: scaleOptions(spec.x, 0.02), y: scaleOptions(spec.y, 0.08) },
      axes: axisOptions(font, colourOf(quiet), colourOf(faint)),
      series: [{}, ...series],
    };
    this.#chart = new UPlot(options, this.#data(), area);
    this.#resizing = new ResizeObserver(() => {
      this.#chart.setSize({ width: area.clientWidth, height: area.clientHeight });
    });
    this.#resizing.observe(area);
    // The style sheet gives the colour a transition, so that a change of theme has an event.
    this.#root.ontransitionend = () => this.#chart.redraw(false, true);
    void document.fonts.ready.then(() => this.#chart.redraw(false, true));
  }

  /** One list of points for each of the spec's lines, and a few words to follow each name in the key. */
  show(lines: Lines, notes: readonly string[] = []): void {
    this.#lines = lines;
    this.#chart.setData(this.#data());
    for (const [i, note] of this.#notes.entries()) note.textContent = notes[i] ?? "";
  }

  /** For a moment, each point slides from where it is now to its next places, and does not jump. */
  glide(): void {
    if (this.#glide || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const glide = { from: this.#lines, since: performance.now() };
    const frame = () => {
      if (this.#glide !== glide) return;
      if (performance.now() > glide.since + GLIDE_MS) this.#glide = undefined;
      this.#chart.setData(this.#data());
      requestAnimationFrame(frame);
    };
    this.#glide = glide;
    frame();
  }

  /** What is plotted just now, ready to be saved. */
  columns(): Column[] {
    return columnsOf(this.spec, this.#lines);
  }

  remove(): void {
    living.delete(this);
    this.#glide = undefined;
    this.#resizing.disconnect();
    this.#chart.destroy();
    this.#root.remove();
  }

  #data(): UPlot.AlignedData {
    const { from = [], since = 0 } = this.#glide ?? {};
    const left = (1 + Math.cos(Math.PI * Math.min((performance.now() - since) / GLIDE_MS, 1))) / 2;
    const facets = this.spec.lines.map((_, i) => {
      const points = this.#lines[i]?.filter((point) => point.every(Number.isFinite)) ?? [];
      const before = from[i]?.length === points.length ? from[i] : [];
      const along = (axis: 0 | 1) => points.map(({ [axis]: to }, k) => to + left * ((before[k]?.[axis] ?? to) - to));
      return [along(0), along(1)];
    });
    // uPlot's types describe only its aligned mode.
    return [null, ...facets] as unknown as UPlot.AlignedData;
  }
}
