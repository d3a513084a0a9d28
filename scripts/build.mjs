// npm run build [-- --only wasm,library,types,site,weight] [--variant simd|threads] [--quick]
import { parseArgs } from "node:util";
import { buildLibrary, buildSite, buildTypes } from "./bundle.mjs";
import { setUp } from "./setup.mjs";
import { main, pick } from "./shell.mjs";
import { buildWasm, VARIANTS } from "./wasm.mjs";
import { checkWeight } from "./weight.mjs";

await main(async () => {
  const { values } = parseArgs({
    options: { only: { type: "string" }, variant: { type: "string" }, quick: { type: "boolean" } },
  });
  const variants = pick(VARIANTS, values.variant?.split(","));
  const parts = {
    wasm: () => buildWasm({ variants, quick: values.quick }),
    library: buildLibrary,
    types: buildTypes,
    site: buildSite,
    // A quick build is far heavier than the one that ships.
    weight: () => values.quick || checkWeight(),
  };
  const chosen = pick(parts, values.only?.split(","));
  await setUp();
  for (const name of chosen) await parts[name]();
});
