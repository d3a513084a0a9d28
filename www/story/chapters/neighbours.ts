import { format, whole } from "../../element/format.ts";
import type { Lap, Searcher } from "../../wasm/meniscus.js";
import { makeBars } from "../bars.ts";
import type { ChapterModule } from "../chapter.ts";
import { slot } from "../slots.ts";

const RUNNERS: Record<Searcher, string> = {
  "all-pairs": "All pairs",
  "spatial-hash": "Spatial hash",
  grid: "Sorted grid",
};

const countTests: ChapterModule = (section, fluid, signal) => {
  const setBars = makeBars(slot(section, "tests"), ["Testing all pairs", "Testing nine cells"]);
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
};

/** A race holds up the fluid for a frame or two, so it runs when something changes, and on request. */
const race: ChapterModule = (section, fluid, signal) => {
  const holder = slot(section, "race");
  const setBars = makeBars(holder, Object.values(RUNNERS));
  holder.insertAdjacentHTML(
    "beforeend",
    '<div class="outcome"><span></span> <button type="button">Race again</button></div>',
  );
  const show = (laps: Lap[]) => {
    const slowest = Math.max(...laps.map((lap) => lap.ms));
    const times = Object.keys(RUNNERS).map((name) => laps.find((lap) => lap.searcher === name)?.ms);
    setBars(
      times.map((ms) =>
        ms ? { length: ms / slowest, text: `${format(ms, 2)} ms` } : { length: 0, text: "too slow to try" },
      ),
    );
    const agree = new Set(laps.map(({ found }) => `${found.pairs} ${found.fingerprint}`)).size === 1;
    const pairs = whole((laps[0]?.found.pairs ?? 0) / 2);
    holder.querySelector(".outcome span")?.replaceChildren(agree ? `The same ${pairs} pairs.` : "They disagree.");
  };
  let running = false;
  let asked = 0;
  const run = async () => {
    asked += 1;
    if (running) return;
    running = true;
    for (let answered = 0; answered < asked && !signal.aborted; ) {
      answered = asked;
      // A figure that has stopped says so itself.
      await fluid.call("race", []).then(show, () => {});
    }
    running = false;
  };
  holder.querySelector("button")?.addEventListener("click", run, { signal });
  fluid.addEventListener("settings", run, { signal });
  void run();
};

export default ((section, fluid, signal) => {
  countTests(section, fluid, signal);
  race(section, fluid, signal);
}) satisfies ChapterModule;
