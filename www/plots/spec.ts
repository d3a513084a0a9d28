/** What a plot shows, as data. No DOM is needed here. */

export type Point = readonly [x: number, y: number];

export interface Axis {
  name: string;
  /** Empty for a pure number. */
  unit: string;
  /** The axis covers at least this much, and grows to hold the data. */
  range?: readonly [number, number];
  /** Keeps to `range` whatever the data does. */
  fixed?: boolean;
}

export interface Line {
  /** A plot's only line needs none. */
  name: string;
  /** Leaves the line out of the key. */
  unlisted?: boolean;
  tone?: "accent" | "blue" | "green" | "purple" | "ink" | "quiet";
  /** `dots` suit a cloud of particles, `spots` a few rows of them, and `rings` measurements. Lines are drawn in order. */
  style?: "solid" | "hairline" | "dashed" | "dots" | "spots" | "rings";
}

export interface PlotSpec {
  x: Axis;
  y: Axis;
  lines: readonly Line[];
}

export interface Column {
  name: string;
  unit: string;
  values: number[];
}

export const titleOf = ({ name, unit }: Axis) => (unit ? `${name}, ${unit}` : name);

/** Lines that share their x values share one column for them. Other columns may differ in length. */
export function columnsOf({ x, y, lines }: PlotSpec, data: readonly (readonly Point[])[]): Column[] {
  const column = (axis: Axis, line: string, points: readonly Point[] = []) => ({
    name: line ? `${axis.name}: ${line}` : axis.name,
    unit: axis.unit,
    values: points.map((point) => point[axis === x ? 0 : 1]),
  });
  const [first = []] = data;
  const shared = data.every(
    (points) => points.length === first.length && points.every(([at], i) => at === first[i]?.[0]),
  );
  if (shared) return [column(x, "", first), ...lines.map(({ name }, i) => column(y, name, data[i]))];
  return lines.flatMap(({ name }, i) => [column(x, name, data[i]), column(y, name, data[i])]);
}
