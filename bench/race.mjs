// Times solvers against each other. Machines drift, so they take turns in short batches.
//
// A solver is { name, count, spacing, support, tank, time(), step(n), positions(), free() },
// and may have ownCompression().
import { inspect } from "./ruler.mjs";

const sum = (values) => values.reduce((a, b) => a + b, 0);
const mean = (values) => sum(values) / values.length;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const INSPECTIONS = 10;

/** The length of each solver's latest steps. */
const stepLengths = new WeakMap();

/** Steps until `time`, and returns how many steps that took. As on the page, a short stretch is about one call. */
function stepTo(solver, time) {
  let steps = 0;
  while (solver.time() < time - 1e-9) {
    const before = solver.time();
    const batch = Math.max(1, Math.min(50, Math.ceil((time - before) / (stepLengths.get(solver) ?? Infinity) - 1e-6)));
    solver.step(batch);
    steps += batch;
    stepLengths.set(solver, (solver.time() - before) / batch);
  }
  return steps;
}

/**
 * Runs every solver untimed to `from` simulated seconds, then timed to `until` in `rounds` turns.
 * Frees them, and returns a row of figures for each.
 */
export function race(solvers, { from, until, rounds = 21 }) {
  const logs = solvers.map((solver) => {
    stepTo(solver, from);
    return { solver, start: solver.time(), batches: [], looks: [] };
  });
  for (let round = 1; round <= rounds; round++) {
    for (const { solver, batches } of logs) {
      const start = performance.now();
      const steps = stepTo(solver, from + ((until - from) * round) / rounds);
      if (steps > 0) batches.push({ steps, ms: performance.now() - start });
    }
    if (round % Math.ceil(rounds / INSPECTIONS) > 0) continue;
    for (const { solver, looks } of logs) {
      looks.push({ ...inspect(solver.positions(), solver), own: solver.ownCompression?.() });
    }
  }
  return logs.map(({ solver, start, batches, looks }) => {
    const simulated = solver.time() - start;
    const row = {
      name: solver.name,
      count: solver.count,
      ns: median(batches.map(({ steps, ms }) => (ms * 1e6) / (steps * solver.count))),
      dt: simulated / sum(batches.map(({ steps }) => steps)),
      wall: sum(batches.map(({ ms }) => ms)) / 1000 / simulated,
      neighbours: mean(looks.map((look) => look.neighbours)),
      compression: mean(looks.map((look) => look.compression)),
      ownCompression: mean(looks.map((look) => look.own)),
      lost: looks.at(-1).lost,
      threads: solver.threads?.(),
    };
    solver.free();
    return row;
  });
}

/** One solver's row, or undefined if it blows up: for searching among settings. */
export async function trial(create, window) {
  try {
    return race([await create()], window)[0];
  } catch (error) {
    if (error.name === "UnstableError" || error instanceof WebAssembly.RuntimeError) return undefined;
    throw error;
  }
}

export const reported = (title, value) => ({ title, value, mark: "none", met: true });
export const atLeast = (title, value, mark) => ({ title, value, mark: `≥ ${mark}`, met: value >= mark });
export const atMost = (title, value, mark) => ({ title, value, mark: `≤ ${mark}`, met: value <= mark });
