#!/usr/bin/env node
// `npx meniscus` and `npm run serve`: serves the built explainer. It ships in the npm package.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { serve } from "./server.mjs";
import { Failure, main, root } from "./shell.mjs";

const site = join(root, "www", "dist");
const HELP = `Serves the Meniscus explainer on this computer alone.

Usage: npx meniscus [--port N] [--plain]

  --port N   The port, or 0 for any. The default is $PORT, else 8080 if it is free
  --plain    Leave out the isolation headers, as a plain host does, so that one thread runs
  --path     Print the site's folder, to copy to a host
  --version
  --help`;

const flag = { type: "boolean" };
const options = { port: { type: "string" }, plain: flag, path: flag, version: flag, help: { ...flag, short: "h" } };

await main(async () => {
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(JSON.parse(readFileSync(join(root, "package.json"))).version);
  if (positionals.length > 0) {
    throw new Failure(
      `This command only serves the explainer, and has no "${positionals[0]}".\n` +
        "run, scenes, validate and schema belong to the native meniscus, which cargo install gives.",
    );
  }
  if (!existsSync(join(site, "index.html"))) throw new Failure("The site is not built. Run npm start.");
  if (values.path) return console.log(site);

  const asked = values.port ?? (process.env.PORT || undefined);
  if (asked !== undefined && !(/^\d+$/.test(asked) && asked <= 65535)) {
    throw new Failure(`The port is "${asked}". It must be a whole number from 0 to 65535.`);
  }
  const port = Number(asked ?? 8080);
  const start = (port) => serve({ "/": site }, { port, isolated: !values.plain });
  const { url } = await start(port).catch((error) => {
    if (error.code === "EADDRINUSE" && asked === undefined) return start(0);
    throw new Failure(`Cannot listen on port ${port} (${error.code}). Choose another with --port or PORT.`);
  });
  console.log(`Meniscus is running at ${url}\nPress Ctrl-C to stop.`);
});
