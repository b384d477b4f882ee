import type { Random } from "../../../base/random.ts";
import type { Layer } from "../../../draw/frame.ts";
import type { XY } from "../../../draw/geometry.ts";
import { between, polar, polygon, coverShape, svg, times } from "./shapes.ts";

/** A cubic Bézier curve. */
export type Curve = readonly [XY, XY, XY, XY];

export function along([a, b, c, d]: Curve, t: number): XY {
  const u = 1 - t;
  const at = (axis: 0 | 1): number => u ** 3 * a[axis] + 3 * u * t * (u * b[axis] + t * c[axis]) + t ** 3 * d[axis];
  return [at(0), at(1)];
}

/** The point `distance` to the left of a path, as one travels along it. */
export function beside(path: (t: number) => XY, t: number, distance: number): XY {
  const [[x, y], [nextX, nextY]] = [path(t), path(t + 0.001)];
  const share = distance / Math.hypot(nextX - x, nextY - y);
  return [x + (nextY - y) * share, y - (nextX - x) * share];
}

/** A smooth closed outline around a path, with a width that changes along it. */
function ribbon(path: (t: number) => XY, width: (t: number) => number, steps = 12): string {
  const edge = (side: number): XY[] => times(steps + 1, (i) => beside(path, i / steps, (side * width(i / steps)) / 2));
  const smooth = (points: XY[]): string =>
    points
      .map(([x, y], i) => {
        if (i === 0) return svg`${x} ${y}`;
        if (i === steps) return svg`L${x} ${y}`;
        return svg`Q${x} ${y} ${(x + points[i + 1][0]) / 2} ${(y + points[i + 1][1]) / 2}`;
      })
      .join("");
  return `M${smooth(edge(1))}L${smooth(edge(-1).reverse())}Z`;
}

/** A zebra's stripe: broad at its start and drawn out to a point. */
export const stripe = (curve: Curve, width: number): string =>
  ribbon(
    (t) => along(curve, t),
    (t) => width * (1 - t ** 2.6),
  );

/** A hide: stripes that reach in from both sides and pass between each other's tips. */
export function hide(width: number, height: number, pitch: number, colour: string, random: Random): Layer {
  const [phase, ripple, slope] = [between(random, 0, 7), between(random, 0, 7), between(random, 0.25, 0.45)];
  const bend = (x: number, y: number): XY => [
    x,
    y -
      slope * Math.hypot(x - width / 2, 60) +
      pitch * 0.42 * Math.sin(x / 95 + y / 170 + phase) +
      pitch * 0.12 * Math.sin(x / 33 - y / 70 + ripple),
  ];
  return times(Math.ceil((height + width * slope) / pitch) + 3, (row) => {
    const meet = width * between(random, 0.3, 0.7);
    return [-40, width + 40].map((from, side) => {
      const to = meet + (side === 0 ? 1 : -1) * width * between(random, 0.12, 0.24);
      const y = (row - 1 + side / 2) * pitch;
      const broad = pitch * between(random, 0.48, 0.66);
      const swell = between(random, 0, 7);
      const path = (t: number): XY => bend(from + (to - from) * t, y);
      return coverShape(
        ribbon(path, (t) => broad * (1 - t ** 2) * (1 + 0.16 * Math.sin(t * 9 + swell)), 24),
        colour,
      );
    });
  });
}

/** Rays from (0, 0). */
export function rays(count: number, length: number, colour: string, turn = 0): Layer {
  const ray = (i: number): string =>
    polygon([[0, 0], polar(length, turn + i / count), polar(length, turn + (i + 0.5) / count)]);
  return coverShape(times(count, ray).join(""), colour);
}
