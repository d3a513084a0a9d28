// npm run soak [-- MINUTES]: the long forms of two browser tests, on the site as last built.
import { setUp } from "./setup.mjs";
import { Failure, main, runNpmProgram } from "./shell.mjs";

await main(async () => {
  const [minutes = "30"] = process.argv.slice(2);
  if (!(Number(minutes) > 0)) throw new Failure(`The minutes must be a number above 0, not "${minutes}".`);
  await setUp();
  const env = { SOAK_MINUTES: minutes, SLIDER_SEEDS: "20" };
  await runNpmProgram("playwright", ["test", "browser/soak", "browser/sliders", "--timeout=0"], { env });
});
