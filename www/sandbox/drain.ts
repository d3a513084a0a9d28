import type { Bench } from "./bench.ts";

const EVERY_MS = 1000;

/** Lets spilt fluid go. A run that could still be repeated keeps every particle, as the command line would. */
export function drainSpills(bench: Bench, signal: AbortSignal): void {
  const { fluid } = bench;
  let last = 0;
  const drain = () => {
    const falling = fluid.stats?.stirred && fluid.stats.maxSpeed > 2 * bench.flow;
    if (!falling || fluid.paused || performance.now() - last < EVERY_MS) return;
    last = performance.now();
    fluid.call("drain", []).catch(() => {});
  };
  fluid.addEventListener("stats", drain, { signal });
}
