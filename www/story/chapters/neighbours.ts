import { whole } from "../../element/format.ts";
import { makeBars } from "../bars.ts";
import type { ChapterModule } from "../chapter.ts";

export default ((section, fluid, signal) => {
  const setBars = makeBars(section, ["Testing all pairs", "Testing nine cells"]);
  const show = () => {
    const tests = fluid.stats?.findings.distanceTests;
    if (!fluid.stats || tests == null) return;
    const allPairs = fluid.stats.count * (fluid.stats.count - 1);
    setBars([
      { length: 1, text: whole(allPairs) },
      { length: tests / allPairs, text: whole(tests) },
    ]);
  };
  fluid.addEventListener("stats", show, { signal });
  show();
}) satisfies ChapterModule;
