import { whole } from "../../element/format.ts";
import { Plot } from "../../plots/plot.ts";
import type { Axis, Line } from "../../plots/spec.ts";
import { viewOf } from "../../views/index.ts";
import type { ChapterModule } from "../chapter.ts";
import { byScene, demonstrate, slot, switchIn, watch } from "../slots.ts";

const shapes: ChapterModule = (section, fluid, signal) => {
  const host = slot(section, "shapes-plot");
  if (!host.firstChild) host.innerHTML = "<div></div><div></div>";
  const x: Axis = { name: "Distance", unit: "spacings" };
  const others: Line[] = Array(3).fill({ name: "", tone: "quiet", style: "dashed" });
  const plotOf = (index: number, y: Axis, tone: Line["tone"]) =>
    new Plot(host.children[index] as HTMLElement, { x, y, lines: [...others, { name: "", tone }] });
  const weight = plotOf(0, { name: "Weight", unit: "" }, "accent");
  const slope = plotOf(1, { name: "Slope", unit: "per spacing" }, "purple");

  const show = async () => {
    const curves = await fluid.call("kernelCurves", []);
    if (signal.aborted) return;
    const { densityKernel, gradientKernel } = fluid.settings?.solver ?? {};
    const last = (kernel: unknown) =>
      curves.toSorted((a, b) => Number(a.kernel === kernel) - Number(b.kernel === kernel));
    weight.show(last(densityKernel).map((curve) => curve.weight));
    slope.show(last(gradientKernel).map((curve) => curve.slope));
  };
  const refresh = () => show().catch(() => {});
  fluid.addEventListener("settings", refresh, { signal });
  void refresh();
};

const clumps: ChapterModule = (section, fluid, signal) => {
  demonstrate(switchIn(section, "poly6-gradient"), 1.2, fluid, signal);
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
  const counts = slot(section, "counts").appendChild(
    Object.assign(document.createElement("div"), { className: "tally" }),
  );
  counts.previousSibling?.remove();
  const ask = () => Promise.all(panes.map((_, pane) => fluid.call("densityProfile", [line?.x ?? 0], pane)));
  watch(fluid, signal, ask, (profiles) => {
    plot.show(profiles);
    const tally = (fluid.stats?.panes ?? []).map(
      ({ neighbours }) => `<span><b>${whole(neighbours)}</b> neighbours</span>`,
    );
    counts.innerHTML = tally.join("");
  });
};

export default byScene({ kernels: shapes, "kernels-clumps": clumps, "kernels-width": width });
