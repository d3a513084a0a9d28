// The element at 20,000 particles: what a frame costs the CPU besides the solver.
import "/pkg/element.js";
import { presets } from "/pkg/index.js";
import { atMost } from "../race.mjs";

const WATCH_MS = 2000;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function watch(scene, water) {
  document.body.innerHTML = `<sph-fluid scene="${scene}" count="20000" style="width: 640px"></sph-fluid>`;
  const fluid = document.querySelector("sph-fluid");
  fluid.look = { water };
  await fluid.ready;
  const readings = [];
  fluid.addEventListener("stats", () => readings.push(fluid.stats));
  await new Promise((resolve) => setTimeout(resolve, WATCH_MS));
  fluid.remove();
  // The first frames compile shaders.
  const settled = readings.slice(readings.length >> 1);
  const [drawMs, solveMs] = ["drawMs", "solveMs"].map((key) => median(settled.map((stats) => stats[key])));
  const title = `ms a frame besides the solver: ${scene}${water ? ", as water" : ""}`;
  return atMost(title, drawMs, Number(Math.max(1.5, solveMs / 10).toFixed(1)));
}

export default async function (job) {
  const scenes = (await presets()).filter((name) => !name.startsWith("validation-"));
  const marks = [];
  for (const scene of scenes.filter((name) => job === "particles" || ["intro", "three-d"].includes(name))) {
    marks.push(await watch(scene, job === "water"));
  }
  return { marks };
}
