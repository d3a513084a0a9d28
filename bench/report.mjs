// Results as Markdown tables, ready to go in the docs.

const figure = (value) =>
  Number.isFinite(value) ? Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 6 }) : "–";

const COLUMNS = {
  solver: (row) => row.name + (row.lost ? ` (${row.lost} outside the tank)` : ""),
  particles: (row) => row.count.toLocaleString("en"),
  threads: (row) => String(row.threads ?? 1),
  "ns/particle-step": (row) => figure(row.ns),
  "step, ms": (row) => figure(row.dt * 1000),
  neighbours: (row) => figure(row.neighbours),
  "compression, %": (row) => figure(row.compression * 100),
  "by own density, %": (row) => figure(row.ownCompression * 100),
  "wall s/simulated s": (row) => figure(row.wall),
};

function table(columns, rows) {
  if (rows.length === 0) return "";
  const lines = [Object.keys(columns), ...rows.map((row) => Object.values(columns).map((cell) => cell(row)))];
  const widths = lines[0].map((_, i) => Math.max(...lines.map((line) => line[i].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  return lines.map((line) => `| ${line.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |\n`).join("");
}

export const rowsTable = (rows) => table(COLUMNS, rows);

export const timingsTable = (timings) => table({ what: ({ title }) => title, ms: ({ ms }) => figure(ms) }, timings);

export const marksTable = (marks) =>
  table(
    {
      measure: (mark) => mark.title,
      value: (mark) => figure(mark.value),
      mark: (mark) => mark.mark,
      result: (mark) => (mark.mark === "none" ? "" : mark.met ? "met" : "MISSED"),
    },
    marks,
  );
