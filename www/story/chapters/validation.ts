import { switches } from "../../element/switches.ts";
import type { ChapterModule } from "../chapter.ts";
import { byScene, demonstrate, slot, switchIn } from "../slots.ts";
import { showVerdict, type VerdictSlots } from "../verdict.ts";

const plotIn =
  (name: string, options?: Omit<VerdictSlots, "plot">): ChapterModule =>
  (section, fluid, signal) =>
    showVerdict({ plot: slot(section, name), ...options }, fluid, signal);

const stillTank: ChapterModule = (section, fluid, signal) => {
  plotIn("tank-plot", { range: [0, 14_000] })(section, fluid, signal);
  demonstrate(switchIn(section, "modern"), 2, fluid, signal);
};

const anyCase: ChapterModule = async (section, fluid, signal) => {
  showVerdict({ plot: slot(section, "case-plot"), table: slot(section, "case-table") }, fluid, signal);
  const cases = await fluid.call("cases", []).catch(() => []);
  if (signal.aborted) return;
  const host = slot(section, "case-picker");
  if (!host.firstChild) {
    host.innerHTML = '<label class="control"><span>Case</span><select autocomplete="off"></select></label>';
    host.querySelector("select")?.append(...cases.map(([scene, title]) => new Option(title, scene)));
  }
  const [control, select] = [host.firstElementChild as HTMLElement, host.querySelector("select") as HTMLSelectElement];
  select.value = fluid.preset ?? "";
  control.classList.add("bound");
  signal.addEventListener("abort", () => control.classList.remove("bound"));
  const load = () => {
    const changes = fluid.settings?.method === "textbook" ? switches.textbook.patch : {};
    fluid.load(select.value, { changes }).catch(() => {});
  };
  select.addEventListener("change", load, { signal });
};

export default byScene({
  validation: stillTank,
  "validation-channel": plotIn("channel-plot", { range: [0, 0.5], cloud: "spots" }),
  "validation-wave": plotIn("wave-plot"),
  "validation-ellipse": plotIn("ellipse-plot"),
  "validation-dam-break": plotIn("front-plot"),
  "validation-violent": anyCase,
});
