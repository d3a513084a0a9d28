// Playwright's global set-up: the built site at / and the library at /pkg/, on two free ports.
import { join } from "node:path";
import { serve } from "./server.mjs";
import { root } from "./shell.mjs";

export default async function startServers() {
  const mounts = { "/pkg/": join(root, "pkg"), "/tests/": join(root, "tests"), "/": join(root, "www/dist") };
  const servers = [await serve(mounts), await serve(mounts, { isolated: false })];
  // Test workers inherit the environment, and read playwright.config.mjs again.
  [process.env.ISOLATED_URL, process.env.PLAIN_URL] = servers.map(({ url }) => url);
  return () => {
    for (const server of servers) server.close();
  };
}
