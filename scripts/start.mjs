// npm start [-- the options of serve.mjs]
import { buildSite } from "./bundle.mjs";
import { setUp } from "./setup.mjs";
import { main } from "./shell.mjs";
import { buildWasm } from "./wasm.mjs";

await main(async () => {
  await setUp();
  await buildWasm();
  await buildSite();
  console.error();
  await import("./serve.mjs");
});
