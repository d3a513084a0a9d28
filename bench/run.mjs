// npm run bench [-- SECTION[:JOB,JOB] ...] [--quick] [--no-build] [--verbose]
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildLibrary } from "../scripts/bundle.mjs";
import { setUp } from "../scripts/setup.mjs";
import { Failure, main, pick, root } from "../scripts/shell.mjs";
import { buildWasm } from "../scripts/wasm.mjs";
import { buildCommandLine, timeCommandLine, timeNativeGpu } from "./native.mjs";
import { buildSalva, developBaseline, installLiquidFun, salvaDir, stateDir } from "./prepare.mjs";
import { marksTable, rowsTable, timingsTable } from "./report.mjs";

/** Where the figure is CPU time, filling pixels in software would take the cores from what is being timed. */
const NO_PIXELS = ["--disable-gl-drawing-for-tests"];
const WEBGPU = ["--enable-gpu", "--enable-unsafe-webgpu"];

/** Each job of a section runs sections/NAME.mjs in a fresh page's worker, unless it is `native` or `inPage`. */
const SECTIONS = {
  baseline: { jobs: ["2k", "20k", "100k"], prepare: developBaseline },
  threads: { jobs: ["500", "2k", "5k", "20k", "100k"] },
  liquidfun: { jobs: ["2k", "20k"], prepare: installLiquidFun },
  salva: { jobs: ["2d", "3d"], prepare: buildSalva },
  scaling: { jobs: ["1M"] },
  memory: { jobs: ["2d", "3d"] },
  wide: { jobs: ["methods", "switches", "walls", "shapes", "api"] },
  frame: { jobs: ["particles", "water"], inPage: true },
  cli: { jobs: ["20k", "100k"], prepare: buildCommandLine, native: timeCommandLine },
  gpu: { jobs: ["2d", "3d"], inPage: true, flags: WEBGPU },
  "gpu-cli": { jobs: ["2d", "3d"], prepare: buildCommandLine, native: timeNativeGpu },
};

function plan(requests) {
  return (requests.length > 0 ? requests : Object.keys(SECTIONS)).map((request) => {
    const [name, list] = request.split(":");
    const [section] = pick(SECTIONS, [name]);
    return { ...SECTIONS[section], section, jobs: pick(SECTIONS[section].jobs, list?.split(",")) };
  });
}

const inWorker = (message) =>
  new Promise((resolve) => {
    const worker = new Worker("worker.mjs", { type: "module" });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => resolve({ error: event.message ?? "the worker did not load" });
    worker.postMessage(message);
  });

const onMainThread = async ({ section, job }) => (await import(`/bench/sections/${section}.mjs`)).default(job);

async function runJob(browser, url, where, message) {
  const page = await browser.newPage();
  await page.goto(`${url}bench/index.html`);
  const result = await page.evaluate(where, message).catch((error) => ({ error: error.message }));
  await page.close();
  return result;
}

await main(async () => {
  const options = { quick: { type: "boolean" }, "no-build": { type: "boolean" }, verbose: { type: "boolean" } };
  const { values, positionals } = parseArgs({ allowPositionals: true, options });
  const sections = plan(positionals);
  await setUp();
  if (!values["no-build"]) {
    const threaded = sections.some(({ section }) => ["threads", "frame", "gpu"].includes(section));
    await buildWasm({ variants: threaded ? ["simd", "threads"] : ["simd"], quick: values.quick });
    await buildLibrary();
  }
  for (const { prepare, jobs } of sections) await prepare?.(jobs);

  // These import npm packages, which exist only after set-up.
  const { chromium } = await import("@playwright/test");
  const { installChromium, launchOptions } = await import("../scripts/chromium.mjs");
  const { serve } = await import("../scripts/server.mjs");
  await installChromium();
  const server = await serve({
    "/pkg/": join(root, "pkg"),
    "/bench/": join(root, "bench"),
    "/cache/": stateDir,
    "/salva/": salvaDir,
  });
  const { args, ...launch } = launchOptions();
  const marks = [];
  for (const [index, { section, jobs, native, inPage, flags }] of sections.entries()) {
    const browser = await chromium.launch({ ...launch, args: [...args, ...(flags ?? NO_PIXELS)] });
    if (index === 0) console.log(`\nChromium ${browser.version()}, ${cpus()[0].model}, ${cpus().length} cores`);
    for (const job of jobs) {
      console.log(`\n### ${section}: ${job}\n`);
      const result = await (native
        ? native(job)
        : runJob(browser, server.url, inPage ? onMainThread : inWorker, { section, job }));
      const { tried = [], rows = [], timings = [], marks: found = [], error } = result;
      if (error) found.push({ title: `${section}:${job} failed: ${error}`, mark: "", met: false });
      if (values.verbose && tried.length > 0) console.log(`Settings tried:\n\n${rowsTable(tried)}`);
      console.log([rowsTable(rows), timingsTable(timings), marksTable(found)].filter(Boolean).join("\n").trimEnd());
      marks.push(...found);
    }
    await browser.close();
  }
  server.close();
  if (sections.length > 1 && marks.length > 0) console.log(`\n### All marks\n\n${marksTable(marks)}`);
  const missed = marks.filter((mark) => !mark.met).length;
  if (missed > 0) throw new Failure(`${missed} of ${marks.length} marks missed.`);
});
