// Kitware's own reader, vtk.js, opens what the command line writes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import vtkXMLPolyDataReader from "@kitware/vtk.js/IO/XML/XMLPolyDataReader.js";
import { runCommandLine } from "./command-line.mjs";
import { SCENES } from "./determinism/scenes.mjs";

// The reader runs in Node, but for this one constant of the DOM.
globalThis.Node = { ELEMENT_NODE: 1 };

function readCsv(file) {
  const [names, ...rows] = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(names.map((name, i) => [name, row[i]])));
}

for (const name of ["modern-2d.json", "modern-3d.json"]) {
  test(`the VTK series of ${name} holds the same numbers as the CSV`, () => {
    runCommandLine([SCENES[name], "--until", 0.01, "--snapshot-every", 0.005], (out) => {
      const series = [...readFileSync(join(out, "particles.pvd"), "utf8").matchAll(/timestep="(.+?)" file="(.+?)"/g)];
      const tables = readCsv(join(out, "snapshots.csv"));
      assert.equal(series.length, 3);
      for (const [i, [, time, file]] of series.entries()) {
        assert.equal(time, tables[i].time_s);
        const rows = readCsv(join(out, tables[i].file));
        const columns = (...names) =>
          Float32Array.from(rows.flatMap((row) => names.map((name) => Number(row[name] ?? 0))));

        const reader = vtkXMLPolyDataReader.newInstance();
        reader.parseAsArrayBuffer(new Uint8Array(readFileSync(join(out, file))).buffer);
        const data = reader.getOutputData();
        const array = (name) => data.getPointData().getArrayByName(name).getData();
        assert.deepEqual(data.getPoints().getData(), columns("x_m", "y_m", "z_m"));
        assert.deepEqual(array("velocity"), columns("vx_m_per_s", "vy_m_per_s", "vz_m_per_s"));
        assert.deepEqual(array("density"), columns("density_kg_per_m3"));
        assert.deepEqual(array("pressure"), columns("pressure_Pa"));
        assert.deepEqual([...array("id")], [...rows.keys()]);
        assert.deepEqual([...data.getVerts().getData()], [rows.length, ...rows.keys()]);
      }
    });
  });
}
