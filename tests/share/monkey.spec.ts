import { randomFrom } from "../random.ts";
import { expect, test } from "./sandbox.ts";

/** For a long soak: `ROUNDS=200 SEED=7 npx playwright test monkey`. */
const [ROUNDS, SEED] = [Number(process.env.ROUNDS ?? 2), Number(process.env.SEED ?? 1)];
const MOVES = 12;

/** Runs in the page. Each of `dice` is from 0 to 1, and sliders go to an end more often than not. */
async function workAControl(panel, dice) {
  const pick = (choices) => choices[Math.floor(dice.pop() * choices.length)];
  const settled = async () => {
    do await new Promise((resume) => setTimeout(resume));
    while (panel.ariaBusy === "true");
  };
  const tabs = [...panel.querySelectorAll("[role=tab]")].filter((tab) => !/Break|Look/.test(tab.textContent));
  pick(tabs).click();
  const controls = [...panel.querySelectorAll("[role=tabpanel] :is(input, select, button)")];
  const control = pick(controls.filter((each) => each.checkVisibility() && !each.disabled));
  if (control.type === "range") {
    const share = control.ariaLabel === "Particles" ? 0.2 * dice.pop() : pick([0, 1, dice.pop()]);
    control.value = Number(control.min) + share * (control.max - control.min);
    control.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (control.options) {
    control.selectedIndex = pick([...control.options]).index;
    control.dispatchEvent(new Event("change"));
  } else {
    control.click();
  }
  await settled();
  const did = `${control.ariaLabel ?? control.closest(".field").firstChild.textContent}: ${control.value || control.textContent}`;
  const fluid = document.querySelector("sph-fluid");
  const remark = panel.querySelector("[role=status]").textContent;
  const steps = Math.ceil(Math.min(400, 2e5 / fluid.stats.count));
  const { width, height } = document.querySelector(".tool-layer").getBoundingClientRect();
  const brush = pick(["", "", "pour", "erase", "push", "pull"]);
  if (brush)
    await fluid.callAt("hold", width * dice.pop(), height * dice.pop(), brush, 0.4 * height * dice.pop(), false);
  const failure = await fluid.step(steps).then(() => "", String);
  await fluid.call("letGo", []);
  return { did: `${did} ${brush}`, remark, failure, squash: fluid.stats.densityError.mean, scene: fluid.settings };
}

test("no brush, and no control but a break-it switch, blows the fluid up or is refused", async ({ page, sandbox }) => {
  test.setTimeout(180_000 + ROUNDS * 30_000);
  await page.setViewportSize({ width: 640, height: 400 });
  await sandbox.open();
  const starts = sandbox.panel.getByRole("combobox", { name: "Start from" });
  const names = await starts.locator("option:not([value=''])").evaluateAll((all) => all.map(({ value }) => value));
  const faults = [];
  for (let round = 0; round < ROUNDS; round++) {
    const random = randomFrom(1000 * SEED + round);
    const story = [round === 0 ? "sandbox" : random.pick(names)];
    await starts.selectOption(story[0]);
    await sandbox.tab("Look");
    await sandbox.choose("Colour by", "Speed");
    await sandbox.tab("Break it");
    for (const mistake of await sandbox.panel.getByRole("switch").all()) {
      if (await mistake.isChecked()) await mistake.uncheck();
    }
    for (let move = 0; move < MOVES; move++) {
      const dice = Array.from({ length: 8 }, () => random.between(0, 1));
      const { did, remark, failure, squash, scene } = await sandbox.panel.evaluate(workAControl, dice);
      story.push(did);
      const refusal = /must|cannot/.test(remark) ? remark : "";
      if (!failure && !refusal && squash < 0.5) continue;
      faults.push(`${failure}${refusal} Squash ${squash}, after ${story.join("; ")} ${JSON.stringify(scene)}`);
      if (process.env.ROUNDS) console.log(faults.at(-1));
      break;
    }
  }
  expect(faults).toEqual([]);
});
