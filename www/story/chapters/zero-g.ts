import { showConserved } from "../bars.ts";
import type { ChapterModule } from "../chapter.ts";

export default ((section, fluid, signal) =>
  showConserved(section, fluid, signal, {
    name: "Angular momentum",
    unit: "kg m²/s",
    read: (stats) => stats.angularMomentum[2],
  })) satisfies ChapterModule;
