import { whole } from "../../element/format.ts";
import { Plot } from "../../plots/plot.ts";
import type { Line } from "../../plots/spec.ts";
import { viewOf } from "../../views/index.ts";
import type { ChapterModule } from "../chapter.ts";
import { byScene, demonstrate, slot, switchIn, watch } from "../slots.ts";

const shapes: ChapterModule = (section, fluid, signal) => {
  const host = slot(section, "shapes-plot");
  if (!host.firstChild) host.innerHTML = "<div></div><div></div>";
  const show = async () => {
    const curves = await fluid.call("kernelCurves", []);
    if (signal.aborted) return;
    const { densityKernel, gradientKernel } = fluid.settings?.solver ?? {};
    const jobs = [
      { key: "weight", inUse: densityKernel, tone: "accent", y: { name: "Weight", unit: "" } },
      { key: "slope", inUse: gradientKernel, tone: "purple", y: { name: "Slope", unit: "per spacing" } },
    ] as const;
    for (const [i, { key, inUse, tone, y }] of jobs.entries()) {
      const sorted = curves.toSorted((a, b) => Number(a.kernel === inUse) - Number(b.kernel === inUse));
      const lines = sorted.map(({ kernel }): Line => {
        const look = kernel === inUse ? { tone } : ({ tone: "quiet", style: "dashed" } as const);
        return { name: kernel, unlisted: true, ...look };
      });
      const plot = new Plot(host.children[i] as HTMLElement, { x: { name: "r", unit: "spacings" }, y, lines });
      plot.show(sorted.map((curve) => curve[key]));
    }
  };
  const refresh = () => show().catch(() => {});
  fluid.addEventListener("settings", refresh, { signal });
  void refresh();
};

const clumps: ChapterModule = (section, fluid, signal) => {
  demonstrate(switchIn(section, "poly6-gradient"), 1.8, fluid, signal);
};

const width: ChapterModule = (section, fluid, signal) => {
  const { panes = [], look } = viewOf("kernels-width");
  const line = look.overlays.find((overlay) => overlay.draw === "plumbLine");
  const tones = ["blue", "accent", "ink"] as const;
  const plot = new Plot(slot(section, "profile-plot"), {
    x: { name: "Height on the dashed line", unit: "m" },
    y: { name: "Summed density", unit: "kg/m³", range: [0, 1300], fixed: true },
    lines: panes.map(({ label }, i) => ({ name: label, tone: tones[i] })),
  });
  const counts = slot(section, "counts");
  const ask = () => Promise.all(panes.map((_, pane) => fluid.call("densityProfile", [line?.x ?? 0], pane)));
  watch(fluid, signal, ask, (profiles) => {
    plot.show(profiles);
    const tally = (fluid.stats?.panes ?? []).map(
      ({ neighbours }) => `<span><b>${whole(neighbours)}</b> neighbours</span>`,
    );
    counts.innerHTML = `<div class="tally">${tally.join("")}</div>`;
  });
};

export default byScene({ kernels: shapes, "kernels-clumps": clumps, "kernels-width": width });
