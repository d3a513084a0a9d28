// npm run build [-- --only wasm,library,types,site] [--variant simd|threads] [--quick]
import { parseArgs } from "node:util";
import { buildLibrary, buildSite, buildTypes } from "./bundle.mjs";
import { setUp } from "./setup.mjs";
import { main, pick } from "./shell.mjs";
import { buildWasm, VARIANTS } from "./wasm.mjs";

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
  };
  const chosen = pick(parts, values.only?.split(","));
  await setUp();
  for (const name of chosen) await parts[name]();
});
