/** A rectangle on the page, in points from its bottom left corner. It is empty while left > right. */
export interface Bounds {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

/** PDF's six numbers: a point goes to (ax + cy + e, bx + dy + f). */
export type Matrix = readonly number[];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** `first`, and then `second`. */
export function compose(first: Matrix, second: Matrix): Matrix {
  const [m, n] = [first, second];
  return [
    m[0] * n[0] + m[1] * n[2],
    m[0] * n[1] + m[1] * n[3],
    m[2] * n[0] + m[3] * n[2],
    m[2] * n[1] + m[3] * n[3],
    m[4] * n[0] + m[5] * n[2] + n[4],
    m[4] * n[1] + m[5] * n[3] + n[5],
  ];
}

export const nothing = (): Bounds => ({ left: Infinity, bottom: Infinity, right: -Infinity, top: -Infinity });

export function include(bounds: Bounds, x: number, y: number): void {
  if (x < bounds.left) bounds.left = x;
  if (x > bounds.right) bounds.right = x;
  if (y < bounds.bottom) bounds.bottom = y;
  if (y > bounds.top) bounds.top = y;
}

export const isEmpty = (bounds: Bounds): boolean => !(bounds.left <= bounds.right && bounds.bottom <= bounds.top);

export function unite(bounds: Bounds, other: Bounds): void {
  if (isEmpty(other)) return;
  include(bounds, other.left, other.bottom);
  include(bounds, other.right, other.top);
}

export function transformed({ left, bottom, right, top }: Bounds, m: Matrix): Bounds {
  const result = nothing();
  for (let corner = 0; corner < 4; corner++) {
    const x = corner & 1 ? left : right;
    const y = corner & 2 ? bottom : top;
    include(result, m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]);
  }
  return result;
}

export const overlap = (a: Bounds, b: Bounds): Bounds => ({
  left: Math.max(a.left, b.left),
  bottom: Math.max(a.bottom, b.bottom),
  right: Math.min(a.right, b.right),
  top: Math.min(a.top, b.top),
});

/** How far `inner` stays inside `outer` at the nearest edge. It is negative when it sticks out. */
export const clearance = (inner: Bounds, outer: Bounds): number =>
  Math.min(inner.left - outer.left, inner.bottom - outer.bottom, outer.right - inner.right, outer.top - inner.top);

/** The least that a matrix stretches any length. */
export function leastScale([a, b, c, d]: Matrix): number {
  return Math.abs(Math.hypot(a + d, c - b) - Math.hypot(a - d, c + b)) / 2;
}
