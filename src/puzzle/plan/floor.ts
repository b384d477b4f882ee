// What a floor's cells are like. The checker and both solvers take the meaning of a place from here.
import { OUTSIDE, STEPS, WAYS, cellAt, columnOf, rowOf, type Cell, type Floor, type Place, type Way } from "./model.ts";

/** The next cell that way, unless a wall or the plan's edge is between. */
export function neighbourOf({ rows, columns, areaAt }: Floor, cell: Cell, way: Way): Cell | undefined {
  const [row, column] = [rowOf(cell) + STEPS[way][0], columnOf(cell) + STEPS[way][1]];
  if (row < 0 || row >= rows || column < 0 || column >= columns) return undefined;
  return areaAt[cellAt(row, column)] === areaAt[cell] ? cellAt(row, column) : undefined;
}

export const hasWall = (floor: Floor, cell: Cell, way: Way): boolean => neighbourOf(floor, cell, way) === undefined;

/** The cells that are in an area, row by row. */
export function cellsOf({ rows, columns, areaAt }: Floor): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++)
      if (areaAt[cellAt(row, column)] !== OUTSIDE) cells.push(cellAt(row, column));
  return cells;
}

/** The cells where someone could be, row by row. */
export function openCells(floor: Floor): Cell[] {
  const blocked = new Set(floor.things.flatMap(({ cells, blocks, side }) => (blocks && !side ? cells : [])));
  return cellsOf(floor).filter((cell) => !blocked.has(cell));
}

const isOn = ({ things }: Floor, cell: Cell, name: string): boolean =>
  things.some((thing) => thing.name === name && !thing.side && thing.cells.includes(cell));

/** An edge belongs to the cells on both sides of it, so a window in an inner wall is beside two. */
function hasOnEdge(cell: Cell, cells: readonly Cell[], side: Way): boolean {
  const [row, column] = [rowOf(cell) - STEPS[side][0], columnOf(cell) - STEPS[side][1]];
  return cells.some((own) => own === cell || (rowOf(own) === row && columnOf(own) === column));
}

function isBeside(floor: Floor, cell: Cell, name: string): boolean {
  return floor.things.some(({ name: own, cells, side }) => {
    if (own !== name) return false;
    if (side) return hasOnEdge(cell, cells, side);
    return !cells.includes(cell) && WAYS.some((way) => cells.includes(neighbourOf(floor, cell, way) ?? -1));
  });
}

const isCorner = (floor: Floor, cell: Cell): boolean =>
  WAYS.some((way, i) => hasWall(floor, cell, way) && hasWall(floor, cell, WAYS[(i + 1) % WAYS.length]));

/** Whether a cell meets all of a place's keys but `areaOf`, which depends on where someone is. */
export function meets(floor: Floor, cell: Cell, place: Place): boolean {
  const { area, on, beside, row, column, wall, corner, cells } = place;
  return (
    (area === undefined || floor.areaAt[cell] === area) &&
    (row === undefined || rowOf(cell) === row) &&
    (column === undefined || columnOf(cell) === column) &&
    (cells === undefined || cells.includes(cell)) &&
    (on === undefined || isOn(floor, cell, on)) &&
    (beside === undefined || isBeside(floor, cell, beside)) &&
    (!wall || WAYS.some((way) => hasWall(floor, cell, way))) &&
    (!corner || isCorner(floor, cell))
  );
}
