// Where each area's name goes. It lies along a line between cells or along a wall, so that cells stay free to write in.
import { cellsOf } from "../../puzzle/plan/floor.ts";
import { cellAt, columnOf, rowOf, type Floor } from "../../puzzle/plan/model.ts";
import { UNSPACED, piecesOf } from "../breaks.ts";
import type { Rect } from "../geometry.ts";
import { lineOf, tidied } from "../wrap.ts";
import type { PlanPen } from "./style.ts";

/** Something that a name had better not cover, and how much it matters. */
export interface Obstacle extends Rect {
  readonly weight: number;
}

export interface AreaLabel extends Rect {
  /** Its number in the floor. */
  readonly area: number;
  readonly lines: readonly string[];
  readonly turned: boolean;
  /** The name had no room, so these lines are a number, which a key under the plan explains. */
  readonly keyed: boolean;
}

/** An obstacle of this weight is never covered by a name. */
export const SOLID = 1000;
/** A name leaves the rest of each cell to write in. */
const MOST_COVERED = 0.48;
/** Places are tried at this many steps to a cell. */
const STEPS_TO_A_CELL = 4;

export const sharedArea = (a: Rect, b: Rect): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

export const areaTitle = (name: string): string =>
  tidied(name).replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());

/** The name on one line, and on two as evenly as it breaks. */
function settingsOf(name: string, pen: PlanPen): string[][] {
  const pieces = piecesOf(name, "part");
  const widest = (lines: string[]): number => Math.max(...lines.map((line) => pen.widthOf(line)));
  const pairs = pieces.slice(1).map((_, i) => [lineOf(pieces.slice(0, i + 1)), lineOf(pieces.slice(i + 1))]);
  return [[name], ...pairs.sort((a, b) => widest(a) - widest(b)).slice(0, 1)];
}

/** Where the middle of something may go, from one wall to another, and what it costs to be there. */
function stopsFor(
  size: number,
  first: number,
  last: number,
  thin: boolean,
  { cell, wall, scale }: PlanPen,
): [number, number][] {
  const flush = size / 2 + (wall * scale) / 2;
  const stops: [number, number][] = [];
  for (let line = first; line <= last; line++) {
    stops.push([line * cell + flush, thin ? 1.1 : 0.3], [(line + 1) * cell - flush, thin ? 0.9 : 0.3]);
    if (thin) stops.push([line * cell, 0], [(line + 0.5) * cell, size > 0.6 * cell ? 1 : 4]);
    else
      for (let step = 0; step < STEPS_TO_A_CELL; step++)
        stops.push([(line + step / STEPS_TO_A_CELL) * cell, 0.2 * (step % 2)]);
  }
  return stops;
}

/** A name or a number for each area, clear of the obstacles. Lengths are the frame's, from the plan's corner. */
export function areaLabels(floor: Floor, obstacles: readonly Obstacle[], pen: PlanPen): AreaLabel[] {
  const { cell, type } = pen;
  const all = cellsOf(floor);
  const margin = (pen.wall * pen.scale) / 2 - 0.01;
  let keys = 0;
  return floor.areas.flatMap((name, area) => {
    const cells = all.filter((each) => floor.areaAt[each] === area);
    if (cells.length === 0) return [];
    const [xs, ys] = [cells.map(columnOf), cells.map(rowOf)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const [middleX, middleY] = [xs, ys].map((at) => (at.reduce((sum, each) => sum + each) / at.length + 0.5) * cell);
    const bounds = {
      x: left * cell,
      y: top * cell,
      width: (right - left + 1) * cell,
      height: (bottom - top + 1) * cell,
    };
    const near = obstacles.filter((obstacle) => sharedArea(obstacle, bounds) > 0);
    const fits = (rect: Rect, share: number): boolean => {
      const { x, y, width, height } = rect;
      for (let row = Math.floor((y - margin) / cell); row * cell < y + height + margin; row++)
        for (let column = Math.floor((x - margin) / cell); column * cell < x + width + margin; column++) {
          if (row < 0 || column < 0 || floor.areaAt[cellAt(row, column)] !== area) return false;
          if (sharedArea(rect, { x: column * cell, y: row * cell, width: cell, height: cell }) > share * cell * cell)
            return false;
        }
      return true;
    };
    let best: [cost: number, label: AreaLabel] | undefined;
    const attempt = (lines: string[], turned: boolean, keyed: boolean): void => {
      const tall = type.size * (1.1 * lines.length + (UNSPACED.test(lines[0]) ? 0.2 : 0));
      const long = Math.max(tall * Number(keyed), ...lines.map((line) => pen.widthOf(line) + type.size * 0.36));
      const [width, height] = turned ? [tall, long] : [long, tall];
      const [base, downs] = [
        2.5 * (lines.length - 1) + 4 * Number(turned),
        stopsFor(height, top, bottom, !turned, pen),
      ];
      for (const [x, acrossCost] of stopsFor(width, left, right, turned || keyed, pen))
        for (const [y, downCost] of downs) {
          const plain = base + acrossCost + downCost + (0.35 * (Math.abs(x - middleX) + Math.abs(y - middleY))) / cell;
          if (best && plain >= best[0]) continue;
          const rect = { x: x - width / 2, y: y - height / 2, width, height };
          if (!fits(rect, keyed ? 1 : MOST_COVERED)) continue;
          const hit = near.filter((obstacle) => sharedArea(obstacle, rect) > 0);
          if (!keyed && hit.some(({ weight }) => weight >= SOLID)) continue;
          const cost = hit.reduce(
            (sum, each) => sum + each.weight * (0.3 + sharedArea(each, rect) / (width * height)),
            plain,
          );
          if (!best || cost < best[0]) best = [cost, { ...rect, area, lines, turned, keyed }];
        }
    };
    for (const lines of settingsOf(areaTitle(name), pen))
      for (const turned of pen.upright || UNSPACED.test(name) ? [false] : [false, true]) attempt(lines, turned, false);
    if (best) return best[1];
    const lines = [String(++keys)];
    attempt(lines, false, true);
    const corner = { x: xs[0] * cell, y: ys[0] * cell, width: cell, height: cell };
    return (best as [number, AreaLabel] | undefined)?.[1] ?? { ...corner, area, lines, turned: false, keyed: true };
  });
}
