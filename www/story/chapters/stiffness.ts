import { plotOverTime, type Trace } from "../../plots/instruments.ts";
import { Plot } from "../../plots/plot.ts";
import { viewOf } from "../../views/index.ts";
import type { ChapterModule } from "../chapter.ts";
import { byScene, slot, watch } from "../slots.ts";

const upTo = (most: number) => ({ name: "Density error", unit: "%", range: [0, most] }) as const;
const read: Trace["read"] = (stats) => 100 * stats.densityError.mean;
const note = (percent: number) => `${percent.toFixed(1)}%`;

const soft: ChapterModule = (section, fluid, signal) => {
  const lines = [{ name: "Now", read }];
  plotOverTime(
    slot(section, "error-plot"),
    fluid,
    { y: upTo(8), lines, seconds: viewOf("stiffness").replay, note },
    signal,
  );
};

const cure: ChapterModule = (section, fluid, signal) => {
  const { panes = [], replay } = viewOf("stiffness-cure");
  const looks = [{ tone: "accent" }, { tone: "ink", style: "dashed" }, { tone: "blue" }] as const;
  const lines = panes.map(({ label }, pane): Trace => ({ name: label, pane, ...looks[pane], read }));
  plotOverTime(slot(section, "cure-plot"), fluid, { y: upTo(8), lines, seconds: replay, note }, signal);
};

const tait: ChapterModule = (section, fluid, signal) => {
  const states = [
    { name: "Linear", tone: "blue" },
    { name: "Tait", tone: "accent" },
  ] as const;
  const lines = states.map((line, pane): Trace => ({ ...line, pane, read }));
  plotOverTime(
    slot(section, "peak-plot"),
    fluid,
    { y: upTo(30), lines, seconds: viewOf("stiffness-tait").replay },
    signal,
  );

  const plot = new Plot(slot(section, "state-plot"), {
    x: { name: "Density error", unit: "%" },
    y: { name: "Pressure", unit: "kPa" },
    lines: [
      ...states,
      ...states.map(({ name, tone }) => ({ name: `${name} now`, unlisted: true, tone, style: "rings" as const })),
    ],
  });
  const ask = () => Promise.all(states.map((_, pane) => fluid.call("stateCurve", [], pane)));
  watch(fluid, signal, ask, (curves) => {
    const lines = [...curves.map(({ curve }) => curve), ...curves.map(({ now }) => [now])];
    plot.show(lines.map((points) => points.map(([excess, pressure]) => [100 * excess, pressure / 1000])));
  });
};

export default byScene({ stiffness: soft, "stiffness-cure": cure, "stiffness-tait": tait });
