import { CheckError } from "../../base/errors.ts";
import { CULPRIT, itemAt, type Size } from "../../puzzle/model.ts";
import { logicOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { clueEncoder, placeVariable } from "./cnf.ts";
import type { Literal } from "./gates.ts";
import { withSolver } from "./solver.ts";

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
  if (!cells) return "its solution is not a table of its items";
  return withSolver(size, (solver) => {
    const guard = solver.guard();
    const encode = clueEncoder(solver.behind(guard));
    for (const clue of clues) encode(clue);
    if (!solver.allows(solver.guard([guard, ...cells]))) return "its solution does not fit its clues";
    solver.add([-guard, ...cells.map((cell) => -cell)]);
    return solver.allows(guard) ? "its clues have a second solution" : undefined;
  });
}

/** Proves with logic-solver that the stored clues allow the stored solution, and no other. */
export function proveStored(stored: Provable): void {
  const fault = faultOf(stored);
  if (fault === undefined) return;
  throw new CheckError(
    `The puzzle ${stored.id} ("${stored.title}") failed its proof: ${fault}.`,
    'If its file was edited, run "zebrapress solve" on it. If it was just generated, report its seed as a bug.',
  );
}
