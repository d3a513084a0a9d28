// npm run fuzz [-- CASES [SEED]]: the scene reader's properties, for longer and on a new seed.
import { randomInt } from "node:crypto";
import { setUp } from "./setup.mjs";
import { Failure, main, run, step } from "./shell.mjs";

await main(async () => {
  const [cases = "200000", seed = String(randomInt(2 ** 32))] = process.argv.slice(2);
  if (!/^\d{1,9} \d{1,15}$/.test(`${cases} ${seed}`)) throw new Failure("Usage: npm run fuzz [-- CASES [SEED]]");
  await setUp();
  await step(`Fuzzing the scene reader. To repeat this run: npm run fuzz -- ${cases} ${seed}`, () =>
    run("cargo", ["test", "--test", "reader"], { env: { PROPTEST_CASES: cases, PROPTEST_RNG_SEED: seed } }),
  );
});
