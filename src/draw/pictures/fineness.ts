import type { InkedPath } from "../frame.ts";

interface Extent {
  readonly sides: readonly [left: number, top: number, right: number, bottom: number];
  readonly corners: number;
}

/** A bar has no more corners than this, its first twice. */
const BAR_CORNERS = 5;

function extentsOf(path: string): Extent[] {
  return path
    .split("M")
    .slice(1)
    .map((piece) => {
      const numbers = piece.match(/-?[\d.]+/g)?.map(Number) ?? [];
      const [xs, ys] = [0, 1].map((axis) => numbers.filter((_, i) => i % 2 === axis));
      return { sides: [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)], corners: xs.length };
    });
}

/** How thin a filled path is where it is a bar or a frame. An outline of many pieces is a drawing, and is left as it is. */
function thinnessOf(path: string): number {
  const extents = extentsOf(path);
  if (extents.length > 2 && extents.some(({ corners }) => corners > BAR_CORNERS)) return Infinity;
  const bars = extents.map(({ sides: [left, top, right, bottom] }) => {
    const [short, long] = [right - left, bottom - top].sort((a, b) => a - b);
    return short < long / 3 ? short : Infinity;
  });
  const gaps = extents.length === 2 ? extents[0].sides.map((side, i) => Math.abs(side - extents[1].sides[i])) : [];
  return Math.min(...bars, ...gaps.filter((gap) => gap > 0));
}

const known = new WeakMap<InkedPath, number>();

/** The width of the finest line that a shape of some artwork prints as. */
export function finenessOf(shape: InkedPath): number {
  if (shape.ink.stroke !== undefined) return shape.ink.width ?? 1;
  const fineness = known.get(shape) ?? thinnessOf(shape.path);
  known.set(shape, fineness);
  return fineness;
}
