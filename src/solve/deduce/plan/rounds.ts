// One round of each rung. Every technique finds at least as much from more marks, so their order changes no grade.
import { cellAt, type Cell, type Person } from "../../../puzzle/plan/model.ts";
import { lowest } from "../bits.ts";
import type { Fact } from "./clues/fact.ts";
import {
  confinedTakeLines,
  leavesNowhere,
  lockedSets,
  onlyCellInLine,
  onlyPersonForLine,
  placedTakeLines,
} from "./lines.ts";
import type { Pencil } from "./pencil.ts";
import { PLAN_RUNGS } from "./rungs.ts";

/** A "what if" is short: it tries someone who has few cells left, and fails within a few rounds. */
export const TRIAL_CELLS = 4;
const PLAN_TRIAL_ROUNDS = 3;

function reread(pencil: Pencil, facts: readonly Fact[], rung: number, changed: number): void {
  for (let i = 0; i < facts.length; i++) if (facts[i].watches & changed) facts[i].read(pencil, true, rung);
}

/** Makes the crosses of one rung below "what if". They are not yet settled. */
export function markRung(pencil: Pencil, facts: readonly Fact[], rung: number): void {
  if (rung === PLAN_RUNGS.clue) {
    reread(pencil, facts, rung, pencil.unread);
    pencil.unread = 0;
  } else if (rung === PLAN_RUNGS.placed) placedTakeLines(pencil);
  else if (rung === PLAN_RUNGS.confined) confinedTakeLines(pencil);
  else {
    reread(pencil, facts, rung, -1);
    if (rung === PLAN_RUNGS["only-person"]) {
      onlyPersonForLine(pencil);
      onlyCellInLine(pencil);
    } else {
      leavesNowhere(pencil);
      lockedSets(pencil);
    }
  }
}

export function breaksFact(pencil: Pencil, facts: readonly Fact[]): boolean {
  for (let i = 0; i < facts.length; i++) if (facts[i].truth(pencil) === false) return true;
  return false;
}

/** Puts someone in a cell, and says whether the lowest three rungs soon contradict that. It leaves its marks. */
export function failsSoon(pencil: Pencil, facts: readonly Fact[], person: Person, cell: Cell): boolean {
  pencil.put(person, cell);
  for (let round = 0; pencil.settle() && !pencil.broken && round < PLAN_TRIAL_ROUNDS; round++)
    for (let rung = 1; rung <= PLAN_RUNGS.confined; rung++) markRung(pencil, facts, rung);
  return pencil.broken || breaksFact(pencil, facts);
}

/** Refutes the first cell, row by row, of those who have the fewest. `saved` is room for a copy of the marks. */
export function markWhatIf(pencil: Pencil, facts: readonly Fact[], saved: Int16Array): void {
  saved.set(pencil.seen);
  for (let count = 2; count <= TRIAL_CELLS; count++) {
    let people = 0;
    for (let person = 0; person < pencil.people; person++) if (pencil.countOf(person) === count) people |= 1 << person;
    for (let row = 0; row < pencil.rows; row++)
      for (let columns = pencil.openIn(row, people); columns; columns &= columns - 1) {
        let refuted = 0;
        for (let rest = people; rest; rest &= rest - 1) {
          if (!(pencil.inRow(lowest(rest), row) & columns & -columns)) continue;
          if (failsSoon(pencil, facts, lowest(rest), cellAt(row, lowest(columns)))) refuted |= rest & -rest;
          pencil.restore(saved);
        }
        for (let rest = refuted; rest; rest &= rest - 1) pencil.cross(lowest(rest), row, columns & -columns);
        if (refuted) return;
      }
  }
}
