import assert from "node:assert/strict";
import { test } from "node:test";
import { createSimulation } from "meniscus";
import { HINT, PIN_FILE, readJson, runNatively, SCENES, UNTIL } from "./scenes.mjs";

const pinned = readJson(PIN_FILE);

for (const [name, file] of Object.entries(SCENES)) {
  test(`${name} gives its pinned hash natively on 1, 2 and 4 threads, and in wasm`, async () => {
    const sim = await createSimulation(readJson(file));
    sim.advance(UNTIL);
    for (const threads of [1, 2, 4]) {
      const summary = runNatively(file, threads);
      assert.equal(summary.threads, threads);
      assert.equal(summary.stateHash, sim.stateHash(), `native on ${threads} threads differs from wasm`);
    }
    assert.equal(sim.stateHash(), pinned[name], HINT);
  });
}
