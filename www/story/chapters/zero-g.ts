import { format } from "../../element/format.ts";
import { makeBars } from "../bars.ts";
import type { ChapterModule } from "../chapter.ts";

export default ((section, fluid, signal) => {
  const setBars = makeBars(section, ["Angular momentum at the start", "Angular momentum now"]);
  const show = () => {
    if (!fluid.stats) return;
    const spins = [fluid.stats.atStart, fluid.stats].map((stats) => stats.angularMomentum[2]);
    const largest = Math.max(...spins.map(Math.abs));
    // A flat fluid stands for a slab one metre thick.
    setBars(spins.map((spin) => ({ length: Math.abs(spin) / largest, text: `${format(spin, 4)} kg m²/s` })));
  };
  fluid.addEventListener("stats", show, { signal });
  show();
}) satisfies ChapterModule;
