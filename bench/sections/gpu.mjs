// The GPU engine in the element: its race with the CPU, and what a frame costs at the count that a laptop should hold.
import "/pkg/element.js";
import { atLeast, reported } from "../race.mjs";
import { damBreakOf } from "../workloads.mjs";

const COUNTS = { "2d": 250_000, "3d": 60_000 };
const WATCH_MS = 5000;
const FEWEST_BATCHES = 5;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The stats as each new batch is reported, and the frames shown in a second. */
async function watch(fluid) {
  const [readings, start] = [[], performance.now()];
  fluid.addEventListener("stats", () => {
    if (fluid.stats.steps > (readings.at(-1)?.steps ?? 0)) readings.push(fluid.stats);
  });
  fluid.play();
  let frames = 0;
  for (; performance.now() - start < WATCH_MS || readings.length < FEWEST_BATCHES; frames++) {
    await new Promise(requestAnimationFrame);
    if (fluid.stats.engine !== "gpu") throw new Error("the GPU gave up");
  }
  return { readings, fps: (1000 * frames) / (performance.now() - start) };
}

export default async function (job) {
  if (!(await navigator.gpu?.requestAdapter())) return { marks: [reported("No WebGPU here", Number.NaN)] };
  document.body.innerHTML = `<sph-fluid engine="gpu" paused style="width: 640px"></sph-fluid>`;
  const fluid = document.querySelector("sph-fluid");
  await fluid.load(damBreakOf(COUNTS[job], job), { count: "scene" });
  const [core, cores, gpu] = await fluid.ask((engine) => engine.raceEngines());
  if (!gpu.rate) throw new Error(gpu.detail);
  const { readings, fps } = await watch(fluid);
  const typical = (key) => median(readings.map((stats) => stats[key]));
  const onCpu = [
    reported(`ms of CPU to take in a batch of ${gpu.count} particles`, typical("readBackMs")),
    reported("ms of CPU to draw them", typical("drawMs")),
  ];
  if (gpu.software)
    return { marks: [reported(`${gpu.detail} is a software adapter: no GPU is timed`, Number.NaN), ...onCpu] };
  return {
    marks: [
      reported(`Particle-steps a second on ${gpu.detail}`, gpu.rate),
      atLeast("The GPU against one thread", gpu.rate / core.rate, 20),
      reported("The GPU against all threads", gpu.rate / cores.rate),
      reported("Frames a second", fps),
      reported("Steps a second", 1000 / typical("stepMs")),
      ...onCpu,
    ],
  };
}
