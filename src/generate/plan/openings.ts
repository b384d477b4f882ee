// Doors and windows.
import { pick, shuffled, type Random } from "../../base/random.ts";
import { OUTSIDE, STEPS, WAYS, cellAt, columnOf, rowOf, type Cell, type Way } from "../../puzzle/plan/model.ts";
import type { SettingArea } from "../../words/plan/setting.ts";
import { isRoom } from "./areas.ts";

/** One cell's length of wall, as seen from `cell`. An outer wall has nothing `beyond`. */
export interface Edge {
  readonly cell: Cell;
  readonly way: Way;
  readonly beyond?: Cell;
}

/** The whole wall between two areas, or between one and the outside. Its edges are seen from `area`. */
export interface Wall {
  readonly area: number;
  readonly other: number;
  readonly edges: Edge[];
}

export function wallsOf(areaAt: Int8Array, side: number): Wall[] {
  const walls = new Map<number, Wall>();
  for (let row = 0; row < side; row++)
    for (let column = 0; column < side; column++)
      for (const way of WAYS) {
        const [cell, down, across] = [cellAt(row, column), row + STEPS[way][0], column + STEPS[way][1]];
        const beyond = down < 0 || down >= side || across < 0 || across >= side ? undefined : cellAt(down, across);
        const [area, other] = [areaAt[cell], beyond === undefined ? OUTSIDE : areaAt[beyond]];
        if (other >= area) continue;
        const key = area * 16 + other;
        if (!walls.has(key)) walls.set(key, { area, other, edges: [] });
        walls.get(key)!.edges.push({ cell, way, beyond });
      }
  return [...walls.values()];
}

const belongTogether = (a: SettingArea, b: SettingArea): boolean =>
  a.nextTo.includes(b.name) || b.nextTo.includes(a.name);

/** The lower, the likelier a door between two areas. From ODD_DOOR up, a builder would not put one there. */
function costOfDoor(a: SettingArea, b: SettingArea): number {
  const [closets, outdoors] = [Number(a.private) + Number(b.private), Number(a.outdoors) + Number(b.outdoors)];
  if (belongTogether(a, b) || outdoors === 2) return 0;
  if (a.outbuilding || b.outbuilding) return outdoors ? 0 : 9;
  if (outdoors) return closets ? 8 : 2;
  return a.size === "corridor" || b.size === "corridor" ? 0 : 1 + 3 * closets;
}
const ODD_DOOR = 7;

/** The walls that get a door, so that every area can be reached, and how many things about that are odd. */
export function waysThrough(
  walls: readonly Wall[],
  areas: readonly SettingArea[],
  random: Random,
): { pierced: Wall[]; flaws: number } {
  const inner = walls
    .filter(({ other }) => other !== OUTSIDE)
    .map((wall) => ({ wall, cost: costOfDoor(areas[wall.area], areas[wall.other]) + random() * 0.9 }))
    .sort((a, b) => a.cost - b.cost);
  const [pierced, doors]: [Wall[], number[]] = [[], areas.map(() => 0)];
  let [parts, flaws] = [[...areas.keys()], 0];
  for (const { wall, cost } of inner) {
    const [one, other] = [parts[wall.area], parts[wall.other]];
    if (one === other) continue;
    parts = parts.map((part) => (part === other ? one : part));
    pierced.push(wall);
    if (cost >= ODD_DOOR) flaws += 2;
    if (!belongTogether(areas[wall.area], areas[wall.other]))
      for (const area of [wall.area, wall.other]) if (++doors[area] > 1 && areas[area].private) flaws += 2;
  }
  const meet = (a: number, b: number): boolean => walls.some(({ area, other }) => area === a && other === b);
  areas.forEach((a, i) => areas.forEach((b, j) => (flaws += Number(j < i && belongTogether(a, b) && !meet(i, j)))));
  if (areas.some(({ outdoors }) => outdoors)) return { pierced, flaws };

  // With no grounds to come in from, the busiest room has a front door.
  const welcome = ({ area }: Wall): number => {
    const room = areas[area];
    if (room.private || !room.windows) return -1;
    return doors[area] + (room.size === "corridor" || room.always ? areas.length : 0);
  };
  const outer = walls.filter(({ other }) => other === OUTSIDE);
  return { pierced: [...pierced, outer.reduce((best, wall) => (welcome(wall) > welcome(best) ? wall : best))], flaws };
}

/** A door in each wall. No cell has two, where that can be helped. */
export function doorsIn(walls: readonly Wall[], random: Random): Edge[] {
  const used = new Set<Cell>();
  return walls.map(({ edges }) => {
    const clear = edges.filter(({ cell, beyond = cell }) => !used.has(cell) && !used.has(beyond));
    const door = pick(random, clear.length > 0 ? clear : edges);
    used.add(door.cell).add(door.beyond ?? door.cell);
    return door;
  });
}

const turned = ({ cell, way, beyond = cell }: Edge): Edge => ({
  cell: beyond,
  way: WAYS[(WAYS.indexOf(way) + 2) % WAYS.length],
  beyond: cell,
});

/** An edge as each of its cells has it. */
export const bothSidesOf = (edge: Edge): Edge[] => (edge.beyond === undefined ? [edge] : [edge, turned(edge)]);

/** A room gets a window for about this much outside wall. */
const EDGES_FOR_A_WINDOW = 6;

/** Windows that look out of doors, each in a cell that `isClear`, and none next to another. */
export function windowsIn(
  walls: readonly Wall[],
  areas: readonly SettingArea[],
  isClear: (cell: Cell) => boolean,
  random: Random,
): Edge[] {
  const isOpenAir = (area: number): boolean => area === OUTSIDE || areas[area].outdoors;
  const windows: Edge[] = [];
  const crowds = (a: Cell, b: Cell): boolean => Math.abs(rowOf(a) - rowOf(b)) + Math.abs(columnOf(a) - columnOf(b)) < 2;
  areas.forEach((room, index) => {
    if (room.outdoors || !room.windows) return;
    const edges = walls.flatMap(({ area, other, edges }) =>
      area === index && isOpenAir(other) ? edges : other === index && isOpenAir(area) ? edges.map(turned) : [],
    );
    const most = isRoom(room) ? Math.floor(edges.length / EDGES_FOR_A_WINDOW + random() * 0.9) : 1;
    const wanted = windows.length + Math.max(1, most);
    for (const edge of shuffled(random, edges))
      if (windows.length < wanted && isClear(edge.cell) && !windows.some(({ cell }) => crowds(cell, edge.cell)))
        windows.push(edge);
  });
  return windows;
}
