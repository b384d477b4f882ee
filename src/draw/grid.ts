import type { Size } from "../puzzle/model.ts";

/** The rules of a grid as SVG path data: heavy between categories, light within them. */
export interface Rules {
  readonly heavy: string;
  readonly light: string;
}

/** The categories along a staircase's top and down its side. Band `b` meets the first `across.length - b` of them. */
export interface Staircase {
  readonly across: readonly number[];
  readonly down: readonly number[];
}

export function staircaseOf({ categories }: Size): Staircase {
  const across = Array.from({ length: categories }, (_, index) => index + 1);
  return { across, down: [0, ...across.slice(1).reverse()] };
}

/** Two decimals are finer than any press, and keep paths short. */
export const rounded = (length: number): number => Math.round(length * 100) / 100;

export const level = (x: number, y: number, length: number): string =>
  `M${rounded(x)} ${rounded(y)}h${rounded(length)}`;

const upright = (x: number, y: number, length: number): string => `M${rounded(x)} ${rounded(y)}v${rounded(length)}`;

export const rectangle = (x: number, y: number, width: number, height: number): string =>
  `${level(x, y, width)}v${rounded(height)}h${rounded(-width)}z`;

/** A staircase whose first cell has its corner at (left, top). The rules run on between the labels, back to 0. */
export function staircaseRules(size: Size, cell: number, left: number, top: number, band = 0): Rules {
  const { positions, categories } = size;
  const rules = { heavy: "", light: "" };
  for (let line = 0; line <= positions * categories; line++) {
    const heavy = line % positions === 0;
    // A heavy line closes the longer block before it.
    const blocks = categories - Math.max(0, Math.ceil(line / positions) - 1);
    const reach = blocks * positions * cell;
    const start = heavy ? 0 : band;
    rules[heavy ? "heavy" : "light"] +=
      level(start, top + line * cell, left + reach - start) + upright(left + line * cell, start, top + reach - start);
  }
  const side = positions * categories * cell;
  rules.heavy += level(left, 0, side) + upright(0, top, side);
  return rules;
}

/** A fill-in table from its columns' widths and rows' heights. The first of each holds the headings. */
export function tableRules(widths: readonly number[], heights: readonly number[]): Rules {
  const [xs, ys] = [edgesOf(widths), edgesOf(heights)];
  const [width, height] = [xs[widths.length], ys[heights.length]];
  const columns = (edges: number[]): string => edges.map((x) => upright(x, 0, height)).join("");
  const rows = (edges: number[]): string => edges.map((y) => level(0, y, width)).join("");
  return {
    heavy: rectangle(0, 0, width, height) + columns([xs[1]]) + rows([ys[1]]),
    light: columns(xs.slice(2, -1)) + rows(ys.slice(2, -1)),
  };
}

/** Where each of a run of lengths starts, and where the last one ends. */
export function edgesOf(lengths: readonly number[], start = 0): number[] {
  const edges = [start];
  for (const length of lengths) edges.push(edges[edges.length - 1] + length);
  return edges;
}
