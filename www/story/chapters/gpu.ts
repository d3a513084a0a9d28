import { ENGINES } from "../../element/engines.ts";
import { format, whole } from "../../element/format.ts";
import { findAdapter } from "../../engine/gpu/adapter.ts";
import type { EngineChoice, EngineLap } from "../../engine/protocol.ts";
import { makeBars } from "../bars.ts";
import type { ChapterModule } from "../chapter.ts";
import { byScene, slot } from "../slots.ts";

const RACERS: Record<EngineLap["racer"], string> = { core: "One core", cores: "All cores", gpu: "GPU" };

/** The reader's choice holds in this scene only. */
const engineSwitch: ChapterModule = (section, fluid, signal) => {
  const holder = slot(section, "engine");
  const options = Object.entries(ENGINES).map(
    ([value, name]) => `<label><input type="radio" name="engine" value="${value}">${name}</label>`,
  );
  if (!holder.firstChild) {
    holder.innerHTML = `<span class="control" role="radiogroup" aria-label="Engine">
      <span role="status"></span><span class="options">${options.join("")}</span></span>`;
  }
  const status = holder.querySelector("[role=status]") as HTMLElement;
  const show = () => {
    const running = `Now on the ${ENGINES[fluid.stats?.engine ?? "cpu"]}`;
    if (status.textContent !== running) status.textContent = running;
    for (const input of holder.querySelectorAll("input")) input.checked = input.value === fluid.engine;
  };
  const choose = ({ target }: Event) => {
    fluid.engine = (target as HTMLInputElement).value as EngineChoice;
    signal.addEventListener("abort", () => fluid.removeAttribute("engine"));
  };
  holder.addEventListener("change", choose, { signal });
  for (const type of ["stats", "engine"]) fluid.addEventListener(type, show, { signal });
  show();
};

function labelOf({ racer, threads, software, rate }: EngineLap): string {
  if (racer === "cores" && rate !== undefined) return `All cores, on ${threads} threads`;
  return software ? "GPU, imitated in software" : RACERS[racer];
}

/** What the GPU's lap shows, beside the CPU's best rate. */
function comparison({ rate, software, detail }: EngineLap, cpu: number): string {
  if (rate === undefined) return detail;
  if (software) return "This browser’s GPU is a program on the CPU, so its bar says nothing of a real one.";
  const gpu = detail ? `GPU (${detail})` : "GPU";
  if (rate < cpu) return `At its best, the CPU is ${format(cpu / rate, 2)} times as fast as the ${gpu}.`;
  return `The ${gpu} is ${format(rate / cpu, 2)} times as fast as the CPU at its best.`;
}

/** The outcome, and why any racer stayed at home. */
function verdictOn(laps: EngineLap[]): string {
  const cpu = Math.max(...laps.map(({ racer, rate = 0 }) => (racer === "gpu" ? 0 : rate)));
  return laps.map((lap) => (lap.racer === "gpu" ? comparison(lap, cpu) : lap.detail)).join(" ");
}

/** A race holds up the fluid, so it runs when it first comes into view, at a new count, and on request. */
const race: ChapterModule = (section, fluid, signal) => {
  const holder = slot(section, "engines");
  const setBars = makeBars(holder, Object.values(RACERS));
  holder.insertAdjacentHTML(
    "beforeend",
    `<div class="outcome"><span></span> <button type="button">Start the race</button></div>
    <p class="verdict" role="status"></p>`,
  );
  const [field, button, verdict] = [".outcome span", "button", ".verdict"].map(
    (selector) => holder.querySelector(selector) as HTMLElement,
  ) as [HTMLElement, HTMLElement, HTMLElement];

  const show = (laps: EngineLap[]) => {
    const best = Math.max(...laps.map(({ rate = 0 }) => rate));
    setBars(
      laps.map((lap) => ({
        label: labelOf(lap),
        length: (lap.rate ?? 0) / best,
        text: lap.rate === undefined ? "cannot run here" : `${format(lap.rate / 1e6, 2)} million`,
      })),
    );
    for (const [i, { rate }] of laps.entries()) holder.children[i]?.classList.toggle("winner", rate === best);
    field.textContent = `With ${whole(laps[0]?.count ?? 0)} particles`;
    verdict.textContent = verdictOn(laps);
  };
  let asked = false;
  let running = false;
  const run = async () => {
    if (running || signal.aborted) return;
    [asked, running, field.textContent] = [true, true, "Racing…"];
    // A figure that has stopped says so itself.
    await fluid.ask((engine) => engine.raceEngines()).then(show, () => field.replaceChildren());
    [running, button.textContent] = [false, "Race again"];
  };
  const runOnceRestarted = () => asked && fluid.addEventListener("start", run, { signal, once: true });
  section.querySelector("[data-parameter=count]")?.addEventListener("change", runOnceRestarted, { signal });
  button.addEventListener("click", run, { signal });

  const sight = new IntersectionObserver(
    async (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      sight.disconnect();
      // Timing an imitation is not worth the download, unless the reader wants to.
      const adapter = await findAdapter();
      if (asked) return;
      if (!adapter?.software) void run();
      else verdict.textContent = "This browser has no real GPU to offer, only one imitated in software.";
    },
    { threshold: 0.6 },
  );
  sight.observe(holder);
  signal.addEventListener("abort", () => sight.disconnect());
};

export default byScene({
  gpu(section, fluid, signal) {
    engineSwitch(section, fluid, signal);
    race(section, fluid, signal);
  },
});
