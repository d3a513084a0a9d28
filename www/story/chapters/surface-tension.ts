import { Plot } from "../../plots/plot.ts";
import { viewOf } from "../../views/index.ts";
import type { ChapterModule } from "../chapter.ts";
import { byScene, slot, watch } from "../slots.ts";
import { showVerdict } from "../verdict.ts";

const colourField: ChapterModule = (section, fluid, signal) => {
  const line = viewOf("surface-tension").look.overlays.find((overlay) => overlay.draw === "plumbLine");
  const plot = new Plot(slot(section, "colour-plot"), {
    x: { name: "Height on the dashed line", unit: "mm" },
    y: { name: "Colour field", unit: "", range: [0, 1.1], fixed: true },
    lines: [{ name: "", tone: "green" }],
  });
  const show = (profile: [number, number][]) => {
    const rest = fluid.settings?.fluid?.density ?? Number.NaN;
    plot.show([profile.map(([height, density]) => [1000 * height, density / rest])]);
  };
  watch(fluid, signal, () => fluid.call("densityProfile", [line?.x ?? 0]), show);
};

export default byScene({
  "surface-tension": colourField,
  "surface-tension-square": (section, ...rest) =>
    showVerdict({ plot: slot(section, "laplace-plot"), score: 1 }, ...rest),
  "surface-tension-wobble": (section, ...rest) => showVerdict({ plot: slot(section, "rayleigh-plot") }, ...rest),
});
