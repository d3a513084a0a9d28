import { expect, test } from "@playwright/test";
import { createSimulation, presets } from "../../pkg/index.js";
import { parameters } from "../../www/element/parameters.ts";
import { randomFrom } from "../random.ts";

const LIVE = Object.entries(parameters).filter(([, parameter]) => parameter.patch);
const SEEDS = Number(process.env.SLIDER_SEEDS ?? 1);
const COUNT = 250;
const STEPS_A_MOVE = 80;

async function startSmall(name) {
  const full = await createSimulation(name);
  const [original, { count }] = [full.scene, full];
  full.free();
  const coarser = (count / COUNT) ** (1 / original.tank.length);
  return { original, sim: await createSimulation(name, { spacing: original.spacing * Math.max(coarser, 1) }) };
}

// The sliders' own ranges, on the solver that the page runs, with no page in the way.
test("sliders thrown to their ends and back, at random, leave every scene finite and bounded", async () => {
  const faults = [];
  for (const name of (await presets()).filter((name) => !name.startsWith("validation-"))) {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { pick } = randomFrom(seed * 7919 + name.length);
      const { sim, original } = await startSmall(name);
      const story = [name];
      for (let move = 1; move <= 12; move++) {
        const [key, parameter] = pick(LIVE);
        const value = pick([...parameter.range(original), ...parameter.range(original), parameter.read(original)]);
        story.push(`${key} ${value}`);
        sim.set(parameter.patch(value, sim.scene));
        try {
          // The last settings are held, in case they leak energy slowly.
          sim.step(move === 12 ? 20 * STEPS_A_MOVE : STEPS_A_MOVE);
          // A squeezed fluid that is made stiff springs back, but not at the speed of its own sound.
          const { rmsSpeed, soundSpeed } = sim.stats();
          if (!(rmsSpeed < Math.max(soundSpeed, original.fluid.soundSpeed) / 2)) throw new Error(`${rmsSpeed} m/s`);
        } catch (error) {
          faults.push(`${story.join(", ")}: ${error.message}`);
          break;
        }
      }
      sim.free();
    }
  }
  expect(faults).toEqual([]);
});
