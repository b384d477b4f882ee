import type { Random } from "../../../base/random.ts";
import type { InkedPath } from "../../../draw/frame.ts";
import { rectangle, rounded, type XY } from "../../../draw/geometry.ts";

/** A template for path data, whose numbers are rounded. */
export function svg(parts: TemplateStringsArray, ...values: readonly (string | number)[]): string {
  return String.raw({ raw: parts }, ...values.map((value) => (typeof value === "number" ? rounded(value) : value)));
}

export const coverShape = (path: string, fill: string): InkedPath => ({ kind: "shape", path, ink: { fill } });

export const stroke = (path: string, colour: string, width: number, fill?: string): InkedPath => ({
  kind: "shape",
  path,
  ink: { fill, stroke: colour, width, cap: "round" },
});

export function block(x: number, y: number, width: number, height: number, fill: string, radius = 0): InkedPath {
  if (radius === 0) return coverShape(rectangle(x, y, width, height), fill);
  const [right, bottom, corner] = [x + width, y + height, svg`A${radius} ${radius} 0 0 1`];
  const upper = svg`M${x} ${y + radius}${corner} ${x + radius} ${y}H${right - radius}${corner} ${right} ${y + radius}`;
  const lower = svg`V${bottom - radius}${corner} ${right - radius} ${bottom}H${x + radius}${corner} ${x} ${bottom - radius}Z`;
  return coverShape(upper + lower, fill);
}

export function disc(x: number, y: number, radius: number, fill: string): InkedPath {
  const half = svg`a${radius} ${radius} 0 0 1`;
  return coverShape(svg`M${x - radius} ${y}${half} ${2 * rounded(radius)} 0${half} ${-2 * rounded(radius)} 0Z`, fill);
}

export const polygon = (points: readonly XY[]): string => `M${points.map(([x, y]) => svg`${x} ${y}`).join("L")}Z`;

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const between = (random: Random, low: number, high: number): number => low + random() * (high - low);

export const polar = (radius: number, turns: number): XY => [
  radius * Math.cos(turns * 2 * Math.PI),
  radius * Math.sin(turns * 2 * Math.PI),
];
