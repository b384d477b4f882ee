// Path data for a plan's drawings.
import { STEPS, WAYS, cellAt, columnOf, rowOf, type Cell } from "../../puzzle/plan/model.ts";
import { rounded, type XY } from "../geometry.ts";

/** Things are drawn as if a cell were this wide, and then scaled. */
export const UNIT = 24;

const pointOf = ([x, y]: XY): string => `${rounded(x)} ${rounded(y)}`;

export const segment = (from: XY, to: XY): string => `M${pointOf(from)}L${pointOf(to)}`;

export function roundedBox(x: number, y: number, width: number, height: number, radius = 0): string {
  const [r, across, down] = [radius, width - 2 * radius, height - 2 * radius].map(rounded);
  const corner = (dx: number, dy: number): string => (r ? `a${r} ${r} 0 0 1 ${dx} ${dy}` : "");
  return `M${pointOf([x + r, y])}h${across}${corner(r, r)}v${down}${corner(-r, r)}h${-across}${corner(-r, -r)}v${-down}${corner(r, -r)}z`;
}

export function oval(x: number, y: number, radius: number, tall = radius): string {
  const half = (sign: number): string => `a${pointOf([radius, tall])} 0 0 1 ${rounded(2 * radius * sign)} 0`;
  return `M${pointOf([x - radius, y])}${half(1)}${half(-1)}z`;
}

export const diamond = (x: number, y: number, radius: number): string =>
  `M${pointOf([x, y - radius])}L${pointOf([x + radius, y])} ${pointOf([x, y + radius])} ${pointOf([x - radius, y])}z`;

/** The point that is a share of a turn clockwise from the top of a circle. */
const onCircle = (x: number, y: number, radius: number, turn: number): XY => [
  x + radius * Math.sin(2 * Math.PI * turn),
  y - radius * Math.cos(2 * Math.PI * turn),
];

export const repeated = (count: number, path: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => path(index)).join("");

/** A path at even steps from one place to another, about `step` apart. */
export function spaced(from: number, to: number, step: number, path: (at: number) => string): string {
  const gaps = Math.max(1, Math.round((to - from) / step));
  return repeated(gaps + 1, (index) => path(rounded(from + ((to - from) * index) / gaps)));
}

export const spokes = (x: number, y: number, inner: number, outer: number, count: number): string =>
  repeated(count, (i) => segment(onCircle(x, y, inner, i / count), onCircle(x, y, outer, i / count)));

/** A ring of bulges, as a tree's crown has. */
export function scalloped(x: number, y: number, radius: number, count: number, squash = 1): string {
  const bulge = rounded(radius * Math.sin(Math.PI / count) * 1.12);
  const at = (i: number): string => {
    const [across, down] = onCircle(0, 0, radius, i / count);
    return pointOf([x + across, y + down * squash]);
  };
  return `M${at(0)}${repeated(count, (i) => `A${bulge} ${bulge} 0 0 1 ${at(i + 1)}`)}z`;
}

/** Every other one of a disc's slices. */
export const slices = (x: number, y: number, radius: number, count: number): string =>
  repeated(count / 2, (i) => {
    const [from, to] = [2 * i, 2 * i + 1].map((edge) => pointOf(onCircle(x, y, radius, edge / count)));
    return `M${x} ${y}L${from}A${radius} ${radius} 0 0 1 ${to}z`;
  });

/** Where each of a cell's sides starts, going clockwise, in the order of WAYS. */
const SIDE_STARTS: readonly XY[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** The corners of each loop round some cells. Each comes with the signs of the way inwards. */
function loopsRound(cells: readonly Cell[]): { at: XY; inwards: XY }[][] {
  const has = (row: number, column: number): boolean => column >= 0 && cells.includes(cellAt(row, column));
  const step = (side: number): readonly [number, number] => STEPS[WAYS[side % 4]];
  const seen = new Set<number>();
  return cells.flatMap((cell) =>
    WAYS.flatMap((_, first) => {
      let [row, column, side] = [rowOf(cell), columnOf(cell), first];
      if (has(row + step(side)[0], column + step(side)[1])) return [];
      const corners: { at: XY; inwards: XY }[] = [];
      while (!seen.has(cellAt(row, column) * 4 + side)) {
        seen.add(cellAt(row, column) * 4 + side);
        const [out, along, before] = [step(side), step(side + 1), side];
        if (!has(row + along[0], column + along[1])) side = (side + 1) % 4;
        else if (!has(row + along[0] + out[0], column + along[1] + out[1]))
          [row, column] = [row + along[0], column + along[1]];
        else [row, column, side] = [row + along[0] + out[0], column + along[1] + out[1], (side + 3) % 4];
        if (side === before) continue;
        const at: XY = [column + SIDE_STARTS[side][0], row + SIDE_STARTS[side][1]];
        corners.push({ at, inwards: [-out[1] - step(side)[1], -out[0] - step(side)[0]] });
      }
      return corners.length > 0 ? [corners] : [];
    }),
  );
}

/** The outline of any cells, drawn `inset` within them, with corners of at most `radius`. */
export function outlineOfCells(cells: readonly Cell[], inset = 0, radius = 0): string {
  const loopPath = (points: XY[]): string =>
    points
      .map((point, i) => {
        const towards = ([x, y]: XY): string => {
          const length = Math.abs(x - point[0]) + Math.abs(y - point[1]);
          const share = Math.min(radius / length, 0.5);
          return pointOf([point[0] + (x - point[0]) * share, point[1] + (y - point[1]) * share]);
        };
        const curve = radius ? `Q${pointOf(point)} ${towards(points[(i + 1) % points.length])}` : "";
        return `${i ? "L" : "M"}${towards(points.at(i - 1)!)}${curve}`;
      })
      .join("") + "z";
  return loopsRound(cells)
    .map((loop) =>
      loop.map(({ at, inwards }): XY => [at[0] * UNIT + inwards[0] * inset, at[1] * UNIT + inwards[1] * inset]),
    )
    .map(loopPath)
    .join("");
}
