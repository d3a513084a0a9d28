// The browser that the tests and the benchmark drive.
import { existsSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { chromium } from "@playwright/test";
import { Failure, findProgram, run, runNpmProgram, step } from "./shell.mjs";

function findChromium() {
  return (
    process.env.CHROMIUM ??
    // The headless shell makes no window around each page, which is much of what a short test costs.
    findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome") ??
    [chromium.executablePath()].find(existsSync)
  );
}

/** Playwright's launch options. SwiftShader gives WebGL2 on a machine without a GPU. */
export function launchOptions() {
  // The headless shell would otherwise round the width of each letter, and so break lines as no reader sees them.
  const args = ["--enable-unsafe-swiftshader", "--disable-quic", "--font-render-hinting=none"];
  return { executablePath: findChromium(), args };
}

/** The environment in which a native program finds Chromium's software Vulkan. Without that, it takes the machine's GPU. */
export function softwareAdapter() {
  const manifest = (folder) => join(folder, "vk_swiftshader_icd.json");
  // Debian's command is a script, and the browser itself is elsewhere.
  const folder = [dirname(realpathSync(findChromium())), "/usr/lib/chromium"].find((each) =>
    existsSync(manifest(each)),
  );
  if (!folder || process.platform !== "linux") return {};
  const libraries = [process.env.LD_LIBRARY_PATH, folder].filter(Boolean).join(delimiter);
  return { VK_ICD_FILENAMES: manifest(folder), LD_LIBRARY_PATH: libraries };
}

export async function installChromium() {
  const found = findChromium();
  if (found && !existsSync(found)) throw new Failure(`CHROMIUM is set to ${found}, which does not exist.`);
  if (found) return;
  await step("Installing Chromium (or set CHROMIUM to the path of one that you have)", async () => {
    if (process.getuid?.() === 0 && existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release")) {
      // Debian proper. Ubuntu, which has /etc/lsb-release, offers Chromium only as a snap.
      const env = { DEBIAN_FRONTEND: "noninteractive" };
      await run("apt-get", ["update", "-qq"], { env });
      await run("apt-get", ["install", "-qq", "--yes", "--no-install-recommends", "chromium-headless-shell"], { env });
    } else {
      await runNpmProgram("playwright", ["install", "--no-shell", "chromium"]);
    }
  });
}
