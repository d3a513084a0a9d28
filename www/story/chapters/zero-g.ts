import { showConserved } from "../bars.ts";
import type { ChapterModule } from "../chapter.ts";
import { slot } from "../slots.ts";

export default ((section, fluid, signal) =>
  showConserved(slot(section, "total"), fluid, signal, {
    name: "Angular momentum",
    unit: "kg m²/s",
    read: (stats) => stats.angularMomentum[2],
  })) satisfies ChapterModule;
