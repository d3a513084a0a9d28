/** An equation, and under it a table of one particle's own terms. */

import type { Equation } from "../../views/view.ts";
import type { Inspection, Neighbour, Scene, SolverOptions } from "../../wasm/meniscus.js";
import { format } from "../format.ts";

/** How many neighbours get a row of their own. */
export const LISTED = 3;

/** Letters are set in italics, `_ij` below the line, and `*v` in bold. */
const maths = (text: string) =>
  text.replace(/\b(max|kg|Pa)\b|_([a-z0]+)|\*(\w)|([A-Za-zδρνΠ])/g, (_, word, sub, bold, letter) => {
    if (sub) return `<sub>${sub === "0" ? sub : `<i>${sub}</i>`}</sub>`;
    return word ?? (bold ? `<b>${bold}</b>` : `<i>${letter}</i>`);
  });

const fixed = (value: number, places: number) =>
  value
    .toLocaleString("en", { minimumFractionDigits: places, maximumFractionDigits: places })
    .replace(/^-(?=[0.]*$)/, "")
    .replace("-", "−");

const PUSHES: Record<NonNullable<SolverOptions["pressure"]>, string> = {
  symmetric: "(p_i/ρ_i² + p_j/ρ_j²)",
  sum: "(p_i + p_j)/(ρ_i ρ_j)",
  average: "(p_i + p_j)/(2ρ_i ρ_j)",
  "one-sided": "p_j/(ρ_i ρ_j)",
};

const DRAGS: Record<NonNullable<SolverOptions["viscosity"]>, string> = {
  laplacian: "ν Σ (m/ρ) (*v_j − *v_i) ∇²W",
  morris: "2ν Σ (m/ρ) (*v_j − *v_i) |∇W|/r",
  central: "2(d + 2) ν Σ (m/ρ) (*v_ij·*x_ij/r²) ∇W",
  "alpha-beta": "−Σ m Π_ij ∇W",
};

type Row = [label: string, values: number[], kind?: string];

function table(unit: string, axes: number, places: number, rows: Row[]): string {
  const head =
    axes === 1
      ? "<td></td>"
      : ["x", "y", "z"]
          .slice(0, axes)
          .map((axis) => `<th><i>${axis}</i></th>`)
          .join("");
  const body = rows.map(([label, values, kind = "term"]) => {
    const cells = values.slice(0, axes).map((value) => `<td>${fixed(value, places)}</td>`);
    return `<tr class="${kind}"><th scope="row">${label}</th>${cells.join("")}</tr>`;
  });
  return `<table><tr class="head"><th>${unit}</th>${head}</tr>${body.join("")}</table>`;
}

const added = (terms: number[][]) => [0, 1, 2].map((axis) => terms.reduce((sum, term) => sum + (term[axis] ?? 0), 0));

function neighbourRows([, ...others]: Neighbour[], term: (neighbour: Neighbour) => number[]): Row[] {
  const rest = others.slice(LISTED);
  const rows = others.slice(0, LISTED).map((other, i): Row => [`Neighbour ${"ABC"[i]}`, term(other)]);
  return rest.length > 0 ? [...rows, [`${rest.length} more`, added(rest.map(term))]] : rows;
}

const line = (text: string) => `<p class="formula">${maths(text)}</p>`;

function stateEquation({ density, pressure }: Inspection, { fluid, solver }: Scene): string {
  const [c, rest, own] = [format(fluid?.soundSpeed ?? 0, 6), format(fluid?.density ?? 0, 6), format(density, 7)];
  const law = solver?.state === "tait" ? `${rest} × ${c}²/7 × ((${own}/${rest})⁷ − 1)` : `${c}² × (${own} − ${rest})`;
  return line(`p_i = ${solver?.clamp ? `max(0, ${law})` : law} = ${fixed(pressure, 0)} Pa`);
}

export function ledgerHtml(equation: Equation, found: Inspection, scene: Scene): string {
  const { neighbours, carriedDensity: carried, surfacePush: surface } = found;
  const pushes = (rows: Row[]) => table("m/s²", scene.tank.length, 2, rows);
  const totalled = (rows: Row[], solvers: number[]): Row[] => [
    ...rows,
    ["Sum", added(rows.map(([, values]) => values)), "sum"],
    ["The solver’s value", solvers, "solver"],
  ];
  switch (equation) {
    case "density": {
      const rows: Row[] = [["Itself", [neighbours[0]?.density ?? 0]], ...neighbourRows(neighbours, (j) => [j.density])];
      if (carried != null) rows.push(["Carried by the flow, <i>δρ</i>", [carried]]);
      const formula = line(`ρ_i = Σ m W_ij${carried == null ? "" : " + δρ"}`);
      return formula + table("kg/m³", 1, 1, totalled(rows, [found.density]));
    }
    case "pressure": {
      const rows = neighbourRows(neighbours, (j) => j.pressureAcceleration);
      const formula = line(`*a = −Σ m ${PUSHES[scene.solver?.pressure ?? "symmetric"]} ∇W`);
      return (
        stateEquation(found, scene) + formula + pushes([...rows, ["Pressure", found.pressurePush, "sum pressure"]])
      );
    }
    case "viscosity": {
      const rows = neighbourRows(neighbours, (j) => j.viscousAcceleration);
      const formula = line(`*a = ${DRAGS[scene.solver?.viscosity ?? "laplacian"]}`);
      return formula + pushes([...rows, ["Viscosity", found.viscousPush, "sum viscosity"]]);
    }
    case "motion": {
      const rows: Row[] = [
        ["Pressure", found.pressurePush, "term pressure"],
        ["Viscosity", found.viscousPush, "term viscosity"],
        ["Gravity", found.gravity, "term gravity"],
      ];
      if (surface) rows.push(["Cohesion and tension", surface, "term surface-pull"]);
      const formula = line(`D*v/Dt = −∇p/ρ + ν∇²*v + *g${surface ? " + *s" : ""}`);
      return formula + pushes(totalled(rows, found.acceleration));
    }
  }
}
