// The independent checker for floor plans. It defines "correct", and neither solver imports it.
import { meets, openCells } from "./floor.ts";
import { STEPS, columnOf, rowOf } from "./model.ts";
import type { Cell, Floor, Place, Placement, PlanClue, PlanCompound, PlanPuzzle, Scene } from "./model.ts";

const isIn = (floor: Floor, placement: Placement, cell: Cell, place: Place): boolean =>
  meets(floor, cell, place) &&
  (place.areaOf === undefined || floor.areaAt[cell] === floor.areaAt[placement[place.areaOf]]);

function partsHold({ kind, is }: PlanCompound, truths: readonly boolean[]): boolean {
  const count = truths.filter(Boolean).length;
  switch (kind) {
    case "not":
      return count === 0;
    case "all":
      return count === truths.length;
    case "any":
      return count > 0;
    case "one":
      return count === 1;
    case "if":
      return !truths[0] || truths[1];
    case "count":
      return count === is;
  }
}

export function holdsOnPlan(clue: PlanClue, floor: Floor, placement: Placement): boolean {
  switch (clue.kind) {
    case "at":
      return isIn(floor, placement, placement[clue.who], clue.where);
    case "occupied": {
      const { where, is, least = 0, members } = clue;
      const { length } = placement.filter(
        (cell, person) => (members?.includes(person) ?? true) && isIn(floor, placement, cell, where),
      );
      return is === undefined ? length >= least : length === is;
    }
    case "compass": {
      const [who, of, [down, across]] = [placement[clue.who], placement[clue.of], STEPS[clue.way]];
      const further = (rowOf(who) - rowOf(of)) * down + (columnOf(who) - columnOf(of)) * across;
      return clue.by === undefined ? further > 0 : further === clue.by;
    }
    default:
      return partsHold(
        clue,
        clue.clues.map((part) => holdsOnPlan(part, floor, placement)),
      );
  }
}

/** Whether everyone has an open cell, a row and a column of their own, and the victim has one companion. */
export function keepsRules({ floor, people, aloneWith }: Scene, placement: Placement): boolean {
  const open = openCells(floor);
  if (placement.length !== people || !placement.every((cell) => open.includes(cell))) return false;
  if ([rowOf, columnOf].some((lineOf) => new Set(placement.map(lineOf)).size < people)) return false;
  if (aloneWith === undefined) return true;
  return placement.filter((cell) => floor.areaAt[cell] === floor.areaAt[placement[aloneWith]]).length === 2;
}

export const solvesPlan = (puzzle: PlanPuzzle, placement: Placement): boolean =>
  keepsRules(puzzle, placement) && puzzle.clues.every((clue) => holdsOnPlan(clue, puzzle.floor, placement));
