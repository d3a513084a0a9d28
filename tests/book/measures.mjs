// How each number that the book quotes as `{{checked NAME …}}` is measured. `run` starts one of the page's links.

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const rms = (values) => Math.sqrt(mean(values.map((value) => value * value)));

function after(sim, seconds) {
  sim.advance(seconds);
  return sim;
}

/** `read(sim)` at even times, from now until `seconds` later. */
const over = (sim, seconds, read, readings = 40) =>
  Array.from({ length: readings }, () => read(after(sim, seconds / readings)));

/** The next time, before `limit`, at which `read(sim)` changes sign. */
function crossing(sim, read, limit) {
  for (let [time, before] = [sim.time, read(sim)]; time < limit; ) {
    sim.advance(limit / 200);
    const now = read(sim);
    if (now * before < 0) return time + ((sim.time - time) * before) / (before - now);
    [time, before] = [sim.time, now];
  }
  return Number.NaN;
}

function period(sim, read, limit) {
  const first = crossing(sim, read, limit);
  return 2 * (crossing(sim, read, limit) - first);
}

function particles(sim) {
  const names = ["x", "y", "vx", "density", "pressure"];
  const fields = names.map((name) => sim.field(name));
  return Array.from(fields[0], (_, i) => Object.fromEntries(names.map((name, k) => [name, fields[k][i]])));
}

/** The height of the surface: half a spacing above the highest particle between two values of x. */
const surface = (sim, from, to) =>
  Math.max(...particles(sim).map(({ x, y }) => (x > from && x < to ? y : 0))) + sim.scene.spacing / 2;

const momentum = (sim) => sim.stats().momentum[0];
const spin = (sim) => sim.stats().angularMomentum[2];
const speed = (sim) => sim.stats().rmsSpeed;
const compression = (sim) => 100 * sim.stats().densityError.mean;
const percentKept = (sim, read, seconds) => 100 / (read(sim) / read(after(sim, seconds)));
const work = (sim) => sim.count / sim.stats().step;
const floorPressure = (sim) => mean(over(after(sim, 1), 1, () => sim.sample([0.5, 0]).pressure)) / 1000;

function percentClumped(sim) {
  const [all, near] = [particles(sim), 0.3 * sim.scene.spacing];
  return 100 * mean(all.map((i) => Number(all.some((j) => j !== i && Math.hypot(i.x - j.x, i.y - j.y) < near))));
}

/** The RMS error of a still tank's pressures, as a percentage of the floor's. */
function percentScatter(sim, depth = 0.48) {
  const errors = particles(after(sim, 1.5)).map(({ y, pressure }) => pressure / 9810 - (depth - y));
  return (100 * rms(errors)) / depth;
}

/** How many steps a run takes before it blows up, or the limit if it does not. */
function stepsSurvived(sim, limit = 2000) {
  for (let steps = 0; steps < limit; steps++) {
    try {
      sim.step();
    } catch (error) {
      if (error.name !== "UnstableError") throw error;
      return steps;
    }
  }
  return limit;
}

/** In ms, for a drop in the middle of a square tank. */
function wobblePeriod(sim) {
  const squares = (name) => rms(Array.from(sim.field(name), (x) => x - sim.scene.tank[0] / 2));
  return 1000 * period(after(sim, 0.002), () => squares("x") - squares("y"), 0.2);
}

export const measures = {
  "neighbours-2d": (run) => run("lattice").stats().neighbours,
  "neighbours-3d": (run) => run("lattice/cubic").stats().neighbours,
  "top-row": (run) => Math.min(...run("top-row").field("density")),
  "floor-density": (run) => after(run("soft-tank"), 2).sample([0.3, 0]).density,
  "soft-depth": (run) => surface(after(run("soft-tank"), 2), 0.2, 0.4),
  "hammer-pressure"(run) {
    const sim = after(run("hammer"), 0.02);
    return mean(over(sim, 0.05, () => sim.sample([0.05, 0.15]).pressure)) / 1000;
  },
  "hammer-time": (run) => 1000 * crossing(run("hammer"), momentum, 0.1),
  "tilt-shift": (run) => 1000 * (after(run("tilt"), 4).stats().centerOfMass[0] - 0.5),
  "slosh-period": (run) => period(run("slosh"), momentum, 2),
  "film-speed": (run) => after(run("film"), 2).stats().maxSpeed,
  "brake-kept": (run) => percentKept(run("brake"), spin, 1),
  "central-kept": (run) => percentKept(run("brake/central"), spin, 1),
  "laplace-pressure"(run) {
    const sim = after(run("laplace"), 0.1);
    return mean(over(sim, 0.05, () => sim.sample([0.0055, 0.0055]).pressure));
  },
  "price-water": (run) => work(run("price/fine")) / work(run("price")),
  "price-tar": (run) => work(run("price/thick-fine")) / work(run("price/thick")),

  "long-step": (run) => stepsSurvived(run("long-step")),
  "long-step-cured": (run) => after(run("long-step/cured"), 3).stats().maxSpeed,
  "long-step-travel"(run) {
    const { step, maxSpeed, supportRadius } = run("long-step").stats();
    return (step * maxSpeed) / supportRadius;
  },
  "thick-step": (run) => stepsSurvived(run("thick-step")),
  "thick-step-cured": (run) => after(run("thick-step/cured"), 0.2).stats().maxSpeed,
  "thick-step-courant"(run) {
    const { step, soundSpeed, supportRadius } = run("thick-step").stats();
    return (step * soundSpeed) / supportRadius;
  },
  suction: (run) => Math.max(...over(run("suction"), 0.05, (sim) => sim.stats().maxSpeed)),
  "suction-cured": (run) => Math.max(...over(run("suction/cured"), 0.05, (sim) => sim.stats().maxSpeed)),
  boiling: (run) => speed(after(run("boiling"), 4)),
  "boiling-short-step": (run) => speed(after(run("boiling/short-step"), 4)),
  "boiling-cured": (run) => speed(after(run("boiling/cured"), 4)),
  "boiling-damped": (run) => speed(after(run("boiling/damped"), 4)),
  clumping: (run) => percentClumped(after(run("clumping"), 3)),
  "clumping-cured": (run) => percentClumped(after(run("clumping/cured"), 3)),
  jelly: (run) => mean(over(run("jelly"), 1, compression)),
  "jelly-short-step": (run) => mean(over(run("jelly/short-step"), 1, compression)),
  "jelly-cured": (run) => mean(over(run("jelly/cured"), 1, compression)),
  pancake: (run) => compression(after(run("pancake"), 1)),
  "pancake-cured": (run) => compression(after(run("pancake/cured"), 1)),
  "double-pressure": (run) => floorPressure(run("double-pressure")),
  "double-pressure-cured": (run) => floorPressure(run("double-pressure/cured")),
  speckle: (run) => percentScatter(run("speckle")),
  "speckle-cured": (run) => percentScatter(run("speckle/cured")),
  drifting: (run) => Math.abs(percentKept(run("drifting"), momentum, 0.3) - 100),
  "drifting-cured": (run) => Math.abs(percentKept(run("drifting/cured"), momentum, 0.3) - 100),
  "syrup-viscosity": (run) => run("syrup").stats().effectiveViscosity,
  syrup: (run) => Math.max(...over(after(run("syrup"), 2), 0.7, speed)),
  "syrup-cured": (run) => Math.max(...over(after(run("syrup/cured"), 2), 0.7, speed)),
  "winding-down": (run) => percentKept(run("winding-down"), spin, 1),
  "winding-down-cured": (run) => percentKept(run("winding-down/cured"), spin, 1),
  starter: (run) => speed(after(run("starter"), 6)),
  "stiff-drop": (run) => wobblePeriod(run("stiff-drop")),
  "stiff-drop-cured": (run) => wobblePeriod(run("stiff-drop/cured")),
};
