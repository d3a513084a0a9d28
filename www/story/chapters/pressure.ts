import { showConserved } from "../bars.ts";
import type { ChapterModule } from "../chapter.ts";
import { slot } from "../slots.ts";

export default ((section, fluid, signal) => {
  if (fluid.getAttribute("scene") !== "pressure-pairs") return;
  showConserved(slot(section, "total"), fluid, signal, {
    name: "Momentum",
    unit: "kg m/s",
    read: (stats) => stats.momentum[0],
  });
}) satisfies ChapterModule;
