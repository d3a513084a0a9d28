import { format } from "../../element/format.ts";
import { plotOverTime, type Trace } from "../../plots/instruments.ts";
import { viewOf } from "../../views/index.ts";
import type { Bound } from "../../wasm/meniscus.js";
import type { ChapterModule } from "../chapter.ts";
import { byScene, demonstrate, slot, switchIn } from "../slots.ts";

const BOUNDS: Record<Bound, string> = { acoustic: "Sound", force: "Force", viscous: "Viscosity", capillary: "Tension" };
/** A bar is full at this many times the acoustic bound. */
const FULL_BAR = 8;

const bounds: ChapterModule = (section, fluid, signal) => {
  const labels = viewOf("time-step").panes?.map(({ label }) => label) ?? [];
  const rows = Object.values(BOUNDS).map(
    (name) => `<tr><th scope="row">${name}</th>${"<td></td>".repeat(labels.length)}</tr>`,
  );
  const heads = ["Longest step", ...labels].map((label) => `<th scope="col">${label}</th>`);
  const host = slot(section, "bounds-table");
  host.innerHTML = `<table class="bounds"><thead><tr>${heads.join("")}</tr></thead><tbody>${rows.join("")}</tbody></table>`;
  const show = () => {
    for (const [pane, stats] of fluid.stats?.panes.entries() ?? []) {
      for (const [row, bound] of (Object.keys(BOUNDS) as Bound[]).entries()) {
        const cell = host.querySelectorAll("td")[row * labels.length + pane] as HTMLElement;
        const seconds = stats.bounds[bound];
        cell.textContent = seconds == null ? "no limit" : `${format(1000 * seconds, 2)} ms`;
        cell.style.setProperty("--length", String(Math.min((seconds ?? 0) / (FULL_BAR * stats.bounds.acoustic), 1)));
        cell.classList.toggle("binds", bound === stats.bound);
      }
    }
  };
  fluid.addEventListener("stats", show, { signal });
  show();
};

const energy: ChapterModule = (section, fluid, signal) => {
  const { panes = [], replay } = viewOf("time-step-energy");
  const read: Trace["read"] = (stats, start) => 100 * (stats.energy.total / start.energy.total - 1);
  const lines = panes.map(({ label }, pane): Trace => ({ name: label, pane, tone: pane ? "accent" : "blue", read }));
  const y = { name: "Change in total energy", unit: "%", range: [-1, 6] } as const;
  plotOverTime(slot(section, "energy-plot"), fluid, { y, lines, seconds: replay }, signal);
};

const limit: ChapterModule = (section, fluid, signal) => {
  const lines: Trace[] = [
    { name: "Sound", tone: "quiet", style: "dashed", read: (stats) => stats.soundSpeed },
    { name: "Fastest particle", read: (stats) => stats.maxSpeed },
  ];
  const y = { name: "Speed", unit: "m/s", range: [0, 20] } as const;
  plotOverTime(slot(section, "speed-plot"), fluid, { y, lines, seconds: 0.5 }, signal);
  demonstrate(switchIn(section, "long-step"), 0.35, fluid, signal);
};

export default byScene({ "time-step": bounds, "time-step-energy": energy, "time-step-limit": limit });
