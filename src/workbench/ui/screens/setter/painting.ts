// What each of the floor's tools does to a cell.
import { EDGE_DRAWINGS } from "../../../../puzzle/plan/drawings.ts";
import { cellAt, cellName, type Way } from "../../../../puzzle/plan/model.ts";
import { habitsOf } from "../../../../words/plan/furniture.ts";
import type { DraftFloor } from "../../../store/scene.ts";

type Plan = DraftFloor["plan"];

export const OUTSIDE = ".";

export type Tool = { area: string } | { thing: string; side: Way; joins: boolean } | { rubber: true };

const thingsOff = (
  things: Plan["things"],
  isGone: (thing: Plan["things"][number], cell: string) => boolean,
): Plan["things"] =>
  things
    .map((thing) => ({ ...thing, cells: thing.cells.filter((cell) => !isGone(thing, cell)) }))
    .filter(({ cells }) => cells.length > 0);

export function painted(plan: Plan, row: number, column: number, tool: Tool): Plan {
  const here = cellName(cellAt(row, column));
  const cleared = thingsOff(plan.things, (_, cell) => cell === here);
  if ("rubber" in tool) return { ...plan, things: cleared };
  if ("area" in tool) {
    const map = plan.map.with(row, [...plan.map[row]].with(column, tool.area).join(""));
    return { ...plan, map, things: tool.area === OUTSIDE ? cleared : plan.things };
  }
  const side = EDGE_DRAWINGS.includes(tool.thing) ? tool.side : undefined;
  const things = thingsOff(plan.things, (thing, cell) => cell === here && thing.side === side);
  const near = [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ].map(([down, right]) => cellName(cellAt(row + down, column + right)));
  const joined =
    tool.joins && !side
      ? things.find(({ name, cells }) => name === tool.thing && cells.some((cell) => near.includes(cell)))
      : undefined;
  if (joined) joined.cells.push(here);
  else
    things.push({
      name: tool.thing,
      cells: [here],
      ...(side ? { side } : habitsOf(tool.thing).blocks && { blocks: true }),
    });
  return { ...plan, things };
}

/** New cells take the area of their neighbours. */
export function resized(plan: Plan, side: number): Plan {
  const nearest = <T>(list: readonly T[]): T[] =>
    Array.from({ length: side }, (_, i) => list[Math.min(i, list.length - 1)]);
  const map = nearest(plan.map).map((row) => nearest([...row]).join(""));
  const cells = map.flatMap((row, y) => [...row].map((_, x) => cellName(cellAt(y, x))));
  return { ...plan, map, things: thingsOff(plan.things, (_, cell) => !cells.includes(cell)) };
}

/** An area that has no cell left is no longer in the plan. */
export function tidied(plan: Plan): Plan {
  const areas = Object.fromEntries(Object.entries(plan.areas).filter(([letter]) => plan.map.join("").includes(letter)));
  const outdoors = plan.outdoors?.filter((name) => Object.values(areas).includes(name));
  return { ...plan, areas, outdoors: outdoors?.length ? outdoors : undefined };
}
