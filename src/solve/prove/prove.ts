import { CULPRIT, itemAt, type Size } from "../../puzzle/model.ts";
import { logicOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { gridEncoding, placeVariable } from "./cnf.ts";
import type { Literal } from "./gates.ts";
import { faultInAnswer, refuseUnproved } from "./only-answer.ts";

type Provable = Pick<StoredPuzzle, "id" | "title" | "categories" | "clues" | "solution" | "culprit">;

/** What each cell of the stored solution says, unless a cell is missing or names no item. */
function cellsOf({ categories, solution, culprit }: Provable, size: Size): Literal[] | undefined {
  if (solution.length !== size.positions) return undefined;
  const cells: Literal[] = [];
  for (const [position, row] of solution.entries()) {
    if (row.length !== categories.length) return undefined;
    for (const [category, label] of row.entries()) {
      const index = categories[category].items.indexOf(label);
      if (index < 0) return undefined;
      cells.push(placeVariable(size, itemAt(category, index), position));
    }
  }
  const { suspects } = size;
  if (suspects === undefined) return cells;
  const position = solution.findIndex((row) => row[suspects] === culprit?.item);
  return position < 0 ? undefined : [...cells, placeVariable(size, CULPRIT, position)];
}

function faultOf(stored: Provable): string | undefined {
  const { size, clues } = logicOf(stored);
  const cells = cellsOf(stored, size);
  return cells ? faultInAnswer(gridEncoding(size), clues, cells) : "its solution is not a table of its items";
}

/** Proves with logic-solver that the stored clues allow the stored solution, and no other. */
export const proveStored = (stored: Provable): void => refuseUnproved(stored, faultOf(stored));
