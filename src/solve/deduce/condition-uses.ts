import { CULPRIT, categoryOf, itemsOf, type Size } from "../../puzzle/model.ts";
import { SolverBoard, type Reason } from "./board.ts";
import { bitOf, type Marks } from "./marks.ts";
import { Readings } from "./readings.ts";
import { covers, markOf, type Mark } from "./step.ts";
import { readCondition } from "./techniques/read-condition.ts";

/** The ticks come first, since one says as much as many crosses. */
function marksOn(seen: Marks, size: Size): Mark[] {
  const items = size.suspects === undefined ? itemsOf(size) : [...itemsOf(size), CULPRIT];
  const pairs = items.flatMap((a) => items.filter((b) => categoryOf(a) < categoryOf(b)).map((b) => [a, b]));
  return [
    ...pairs.filter(([a, b]) => seen.ticked(a, b)).map(([a, b]) => markOf(a, b, true)),
    ...pairs.filter(([a, b]) => seen.crossed(a, b)).map(([a, b]) => markOf(a, b, false)),
  ];
}

/** Finds which marks are needed besides `kept`. It halves the list to save tries, and prefers the earlier marks. */
function needed(kept: readonly Mark[], marks: readonly Mark[], suffice: (marks: readonly Mark[]) => boolean): Mark[] {
  if (suffice(kept)) return [];
  if (marks.length <= 1) return [...marks];
  const [early, late] = [marks.slice(0, marks.length >> 1), marks.slice(marks.length >> 1)];
  const fromLate = needed([...kept, ...early], late, suffice);
  return [...needed([...kept, ...fromLate], early, suffice), ...fromLate];
}

/** The earlier marks from which a condition gives a mark, with none to spare. */
export function conditionUses(
  { condition, byCases }: Reason & { form: "condition" },
  mark: Mark,
  seen: Marks,
  size: Size,
): Mark[] {
  const board = new SolverBoard(size, new Readings(size.positions), "in-rounds");
  board.readings.inForce[condition.clue] = true;
  const suffice = (uses: readonly Mark[]): boolean => {
    board.clear();
    for (const use of uses) board.marks.make(use);
    board.findings = [];
    board.begin(0);
    readCondition(board, condition, byCases);
    return board.findings.some(({ item, category, mask, match }) => {
      const other = item === mark.a ? mark.b : mark.a;
      const sameCell = (item === mark.a || item === mark.b) && categoryOf(other) === category && mask & bitOf(other);
      return sameCell && match === mark.match;
    });
  };
  return needed(
    [],
    marksOn(seen, size).filter((known) => !covers(known, mark)),
    suffice,
  );
}
