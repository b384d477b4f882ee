/** From the top left corner, in the drawing's own units: points on paper. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type XY = readonly [number, number];

/** Two decimals are finer than any press, and keep paths short. */
export const rounded = (length: number): number => Math.round(length * 100) / 100;

/** Where each of a run of lengths starts, and where the last one ends. */
export function edgesOf(lengths: readonly number[], start = 0): number[] {
  const edges = [start];
  for (const length of lengths) edges.push(edges[edges.length - 1] + length);
  return edges;
}

// The rest give SVG path data.

export const level = (x: number, y: number, length: number): string =>
  `M${rounded(x)} ${rounded(y)}h${rounded(length)}`;

export const upright = (x: number, y: number, length: number): string =>
  `M${rounded(x)} ${rounded(y)}v${rounded(length)}`;

export const rectangle = (x: number, y: number, width: number, height: number): string =>
  `${level(x, y, width)}v${rounded(height)}h${rounded(-width)}z`;

export const pathOf = ({ x, y, width, height }: Rect): string => rectangle(x, y, width, height);

/** The rules of a grid: heavy between categories, light within them. */
export interface Rules {
  readonly heavy: string;
  readonly light: string;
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
