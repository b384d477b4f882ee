import { openCells } from "../../puzzle/plan/floor.ts";
import { OUTSIDE, cellAt, cellName, cellNamed, columnName } from "../../puzzle/plan/model.ts";
import { floorOf, type NamedFloor, type NamedThing } from "../../puzzle/plan/stored.ts";
import { edgeKey } from "../../book/plan/describe.ts";

/** What stands in a cell that is open, and in one that is blocked. */
export const [OPEN_SIGN, BLOCKED_SIGN] = [".", "#"];

/**
 * A plan's walls in plain characters. `marks` has up to three narrow characters for any cell's name, and `letterOf`
 * gives one for a door or a window.
 */
export function textMap(
  plan: NamedFloor,
  marks: ReadonlyMap<string, string>,
  letterOf?: (thing: NamedThing) => string,
): string {
  const floor = floorOf(plan);
  const open = openCells(floor);
  const letters = new Map(
    plan.things.flatMap((thing) =>
      thing.side && letterOf
        ? thing.cells.map((cell) => [edgeKey(cellNamed(cell), thing.side!), letterOf(thing)] as const)
        : [],
    ),
  );
  const areaAt = (row: number, column: number): number =>
    row < 0 || row >= floor.rows || column < 0 || column >= floor.columns ? OUTSIDE : floor.areaAt[cellAt(row, column)];
  const wallAbove = (row: number, column: number): boolean => areaAt(row, column) !== areaAt(row - 1, column);
  const wallLeft = (row: number, column: number): boolean => areaAt(row, column) !== areaAt(row, column - 1);

  function joint(row: number, column: number): string {
    const across = wallAbove(row, column) || wallAbove(row, column - 1);
    const down = wallLeft(row, column) || wallLeft(row - 1, column);
    return across ? (down ? "+" : "-") : down ? "|" : " ";
  }
  function above(row: number, column: number): string {
    const wall = wallAbove(row, column) ? "-" : " ";
    return wall + (letters.get(`above ${row} ${column}`) ?? wall) + wall;
  }
  function sign(row: number, column: number): string {
    if (areaAt(row, column) === OUTSIDE) return "";
    const cell = cellAt(row, column);
    return marks.get(cellName(cell)) ?? (open.includes(cell) ? OPEN_SIGN : BLOCKED_SIGN);
  }
  const centred = (text: string): string => text.padEnd(2).padStart(3);
  // It goes one past the last column and row, for the east and south walls.
  const line = (head: string, part: (column: number) => string): string =>
    `${head.padStart(2)} ${Array.from({ length: floor.columns + 1 }, (_, column) => part(column)).join("")}`.trimEnd();

  const lines = [line("", (column) => (column < floor.columns ? ` ${centred(columnName(column))}` : ""))];
  for (let row = 0; row <= floor.rows; row++) {
    lines.push(line("", (column) => joint(row, column) + above(row, column)));
    if (row < floor.rows)
      lines.push(
        line(
          `${row + 1}`,
          (column) =>
            (letters.get(`left of ${row} ${column}`) ?? (wallLeft(row, column) ? "|" : " ")) +
            centred(sign(row, column)),
        ),
      );
  }
  return lines.join("\n");
}
