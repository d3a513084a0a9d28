import assert from "node:assert/strict";
import { test } from "node:test";
import { createSimulation, presets } from "meniscus";

const box = (min, max) => ({ box: { min, max } });
const DAM = { tank: [1, 0.6], spacing: 0.025, bodies: [box([0, 0], [0.3, 0.4])] };
const POOL = { tank: [0.5, 0.6], spacing: 0.025, bodies: [box([0, 0], [0.5, 0.5])] };
const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const near = (value, expected, tolerance) =>
  assert.ok(Math.abs(value - expected) <= tolerance, `${value} is not ${expected}`);

test("every preset starts and steps", async () => {
  const names = await presets();
  assert.ok(names.length > 0);
  for (const name of names) {
    const sim = await createSimulation(name);
    sim.step(3);
    assert.ok(sim.count > 0 && sim.time > 0 && sim.field("x").every(Number.isFinite), name);
    sim.free();
  }
});

test("overrides merge over the scene, and leave the caller's object alone", async () => {
  const scene = structuredClone(DAM);
  const sim = await createSimulation(scene, { spacing: 0.05, fluid: { viscosity: 0.01 } });
  assert.equal(sim.count, 6 * 8);
  assert.equal(sim.scene.fluid.viscosity, 0.01);
  assert.equal(sim.scene.fluid.density, 1000);
  assert.deepEqual(scene, DAM);
});

test("a ball in free fall follows gravity, in 2D and 3D", async () => {
  for (const tank of [
    [1, 1],
    [1, 1, 1],
  ]) {
    const center = tank.map((_, axis) => (axis === 1 ? 0.7 : 0.5));
    const sim = await createSimulation({ tank, spacing: 0.04, bodies: [{ ball: { center, radius: 0.15 } }] });
    const start = mean(sim.field("y"));
    sim.advance(0.2);
    near(sim.time, 0.2, 0.005);
    near(mean(sim.field("vy")), -9.81 * sim.time, 0.02);
    near(mean(sim.field("y")), start - 0.5 * 9.81 * sim.time ** 2, 0.002);
    if (tank.length === 3) near(mean(sim.field("z")), 0.5, 0.02);
  }
});

test("fields are views of one memory, and ids name each particle once", async () => {
  const sim = await createSimulation(DAM);
  sim.advance(0.2);
  for (const name of ["y", "vx", "vy", "density", "pressure", "id"]) {
    assert.equal(sim.field(name).length, sim.count);
    assert.equal(sim.field(name).buffer, sim.field("x").buffer);
  }
  assert.deepEqual([...sim.field("id").toSorted()], [...Array(sim.count).keys()]);
  near(mean(sim.field("density")), 1000, 30);
});

test("sample reads the hydrostatic pressure", async () => {
  const sim = await createSimulation(POOL);
  sim.advance(0.1);
  near(sim.sample([0.25, 0.2]).pressure, 1000 * 9.81 * 0.3, 150);
});

test("slicing time, reading instruments and running a neighbour do not change a run", async () => {
  const [whole, sliced] = [await createSimulation(DAM), await createSimulation(DAM)];
  const start = whole.stateHash();
  whole.advance(0.25);
  for (let i = 0; i < 16; i++) {
    sliced.advance(0.25 / 16);
    sliced.stats();
    sliced.sample([0.1, 0.1]);
  }
  assert.equal(sliced.stateHash(), whole.stateHash());
  assert.notEqual(whole.stateHash(), start);
});

test("set acts on the running fluid", async () => {
  const sim = await createSimulation(POOL);
  sim.step(5);
  const time = sim.time;
  sim.set({ gravity: Float64Array.of(0, 5) });
  assert.equal(sim.time, time);
  sim.advance(0.1);
  assert.ok(mean(sim.field("vy")) > 0.3);
});

test("bad calls name their cause and change nothing", async () => {
  const [sim, twin] = [await createSimulation(DAM), await createSimulation(DAM)];
  const cyclic = {};
  cyclic.fluid = cyclic;
  const deep = Array.from({ length: 500 }).reduce((inner) => ({ fluid: inner }), {});
  const calls = [
    ...[NaN, -1, 1.5, 1e308, Infinity, "3", null].map((n) => [
      () => sim.step(n),
      /steps must be a whole number from 0/,
    ]),
    ...[NaN, -1, 1e308, "1", undefined].map((t) => [() => sim.advance(t), /seconds must be a number from 0/]),
    ...["speed", "z", "constructor", 0, undefined].map((name) => [
      () => sim.field(name),
      /Unknown field.*vx, vy, density/,
    ]),
    ...[[0], [0, 0, 0], [NaN, 0], [1e308, 0], "ab", null].map((point) => [() => sim.sample(point), /point/]),
    ...[NaN, -1, 1e308, "thick", 1n].map((viscosity) => [() => sim.set({ fluid: { viscosity } }), /fluid\.viscosity/]),
    ...[null, 3, [], "intro", undefined].map((patch) => [() => sim.set(patch), /patch must be an object/]),
    [() => sim.set({ gravity: [0, NaN] }), /gravity\[1\]/],
    [() => sim.set({ gravity: [0, -1], fluid: { viscocity: 1 } }), /viscocity/],
    [() => sim.set({ spacing: 0.01 }), /spacing/],
    [() => sim.set(cyclic), /circular/],
    [() => sim.set(deep), /recursion limit/],
  ];
  for (const [call, message] of calls) assert.throws(call, message, String(call));
  for (const each of [sim, twin]) each.step(20);
  assert.equal(sim.stateHash(), twin.stateHash());
  assert.deepEqual(sim.scene, twin.scene);
});

test("bad scenes are refused", async () => {
  await assert.rejects(createSimulation("no-such-scene"), { name: "SceneError", message: /no-such-scene/ });
  await assert.rejects(createSimulation(), /scene.*must be an object/);
  await assert.rejects(createSimulation(DAM, { spacing: 1e-5 }), { name: "SceneError", message: /spacing/ });
  await assert.rejects(createSimulation(DAM, { spacing: NaN }), /spacing: must be a finite number/);
  await assert.rejects(createSimulation(DAM, {}, { threads: 0 }), /threads must be/);
  await assert.rejects(createSimulation(DAM, {}, { thread: 2 }), /Unknown option "thread"/);
});

test("a freed simulation refuses use, and gives its memory back", async () => {
  const sizes = [];
  for (let i = 0; i < 20; i++) {
    const sim = await createSimulation(DAM, { spacing: 0.003 });
    sim.step();
    sizes.push(sim.field("x").buffer.byteLength);
    sim.free();
    sim.free();
    for (const use of [() => sim.step(), () => sim.count, () => sim.field("x"), () => sim.stats()]) {
      assert.throws(use, /has been freed/);
    }
  }
  assert.equal(sizes.at(-1), sizes[5]);
});
