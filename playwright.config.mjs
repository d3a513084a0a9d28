import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.mjs";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.{ts,mjs}",
  globalSetup: "./scripts/test-servers.mjs",
  // One page fills the other's waits. More would only slow both, because each draws in software.
  workers: 2,
  fullyParallel: true,
  // The two compete for the cores. A test that needs its second try is listed as flaky, and should be mended.
  retries: 1,
  timeout: 180_000,
  expect: { timeout: 45_000 },
  reporter: "list",
  use: { launchOptions: launchOptions(), viewport: { width: 1440, height: 900 } },
  // A test runs with isolation headers. Tag it @plain to run without them, or @both.
  projects: [
    { name: "isolated", grepInvert: /@plain/, use: { baseURL: process.env.ISOLATED_URL } },
    { name: "plain", grep: /@plain|@both/, use: { baseURL: process.env.PLAIN_URL } },
  ],
});
