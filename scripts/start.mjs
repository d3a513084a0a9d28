// npm start [-- --plain] [--no-build]
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildSite } from "./bundle.mjs";
import { setUp } from "./setup.mjs";
import { Failure, main, root } from "./shell.mjs";
import { buildWasm } from "./wasm.mjs";

await main(async () => {
  const { values } = parseArgs({ options: { plain: { type: "boolean" }, "no-build": { type: "boolean" } } });
  const port = Number(process.env.PORT || 8080);
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new Failure(`PORT is "${process.env.PORT}". It must be a whole number from 0 to 65535.`);
  }
  if (!values["no-build"]) {
    await setUp();
    await buildWasm();
    await buildSite();
  }

  const { serve } = await import("./server.mjs");
  const start = (port) => serve({ "/": join(root, "www/dist") }, { port, isolated: !values.plain });
  const { url } = await start(port).catch((error) => {
    if (error.code === "EADDRINUSE" && !process.env.PORT) return start(0);
    throw new Failure(`Cannot listen on port ${port} (${error.code}). Set PORT to another.`);
  });
  console.log(`\nMeniscus is running at ${url}\nPress Ctrl-C to stop.`);
});
