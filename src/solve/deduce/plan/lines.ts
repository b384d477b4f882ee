// The techniques that come from one person to a row and a column. None of them reads a clue.
import { BIT_COUNT, lowest } from "../bits.ts";
import type { Pencil } from "./pencil.ts";
import type { PlanTechnique } from "./rungs.ts";

/** Some people take these lines from all the others. */
function take(pencil: Pencil, technique: PlanTechnique, people: number, rows: number, columns: number): void {
  if (!(rows & pencil.sharedRows) && !(columns & pencil.sharedColumns)) return;
  pencil.witness?.deduce(technique, people, rows, columns);
  for (let rest = pencil.site.everyone & ~people; rest; rest &= rest - 1)
    pencil.crossLines(lowest(rest), rows, columns);
}

/** Whoever has one cell takes its row and its column. */
export function placedTakeLines(pencil: Pencil): void {
  for (let rest = pencil.placed; rest; rest &= rest - 1)
    take(pencil, "placed", rest & -rest, pencil.rowsOf(lowest(rest)), pencil.columnsOf(lowest(rest)));
}

/** Whoever has all their cells in one line takes it. */
export function confinedTakeLines(pencil: Pencil): void {
  for (let rest = pencil.site.everyone & ~pencil.placed; rest; rest &= rest - 1) {
    const rows = pencil.rowsOf(lowest(rest));
    const columns = pencil.columnsOf(lowest(rest));
    if (BIT_COUNT[rows] === 1) take(pencil, "confined", rest & -rest, rows, 0);
    if (BIT_COUNT[columns] === 1) take(pencil, "confined", rest & -rest, 0, columns);
  }
}

/** A line that must hold someone holds the only person who can be in it. */
export function onlyPersonForLine(pencil: Pencil): void {
  const { site } = pencil;
  for (let unplaced = site.everyone & ~pencil.placed; unplaced; unplaced &= unplaced - 1) {
    const person = lowest(unplaced);
    for (let rest = site.filledRows & ~pencil.sharedRows & pencil.rowsOf(person); rest; rest &= rest - 1) {
      pencil.witness?.deduce("only-person", 1 << person, rest & -rest, 0);
      pencil.crossLines(person, ~(rest & -rest), 0);
    }
    for (let rest = site.filledColumns & ~pencil.sharedColumns & pencil.columnsOf(person); rest; rest &= rest - 1) {
      pencil.witness?.deduce("only-person", 1 << person, 0, rest & -rest);
      pencil.crossLines(person, 0, ~(rest & -rest));
    }
  }
}

/** A line that must hold someone has them in its only open cell, which takes the line that crosses it. */
export function onlyCellInLine(pencil: Pencil): void {
  const { everyone, filledRows, filledColumns } = pencil.site;
  let once = 0;
  let twice = 0;
  for (let row = 0; row < pencil.rows; row++) {
    const open = pencil.openIn(row, everyone);
    twice |= once & open;
    once |= open;
    if (BIT_COUNT[open] !== 1 || !(filledRows & (1 << row))) continue;
    pencil.witness?.deduce("only-cell", 0, 1 << row, 0);
    for (let person = 0; person < pencil.people; person++)
      if (pencil.columnsOf(person) & open)
        for (let other = 0; other < pencil.rows; other++) if (other !== row) pencil.cross(person, other, open);
  }
  const lone = filledColumns & ~twice;
  for (let row = 0; lone && row < pencil.rows; row++)
    for (let rest = pencil.openIn(row, everyone) & lone; rest; rest &= rest - 1) {
      pencil.witness?.deduce("only-cell", 0, 0, rest & -rest);
      for (let person = 0; person < pencil.people; person++) pencil.cross(person, row, ~(rest & -rest));
    }
}

/** Nobody is in a cell whose row and column together hold all of someone else's cells. */
export function leavesNowhere(pencil: Pencil): void {
  for (let person = 0; person < pencil.people; person++)
    for (let rows = pencil.rowsOf(person); rows; rows &= rows - 1) {
      const row = lowest(rows);
      let elsewhere = 0;
      for (let other = 0; other < pencil.rows; other++) if (other !== row) elsewhere |= pencil.inRow(person, other);
      if (BIT_COUNT[elsewhere] !== 1) continue;
      pencil.witness?.deduce("nowhere", 1 << person, 1 << row, elsewhere);
      for (let other = 0; other < pencil.people; other++) if (other !== person) pencil.cross(other, row, elsewhere);
    }
}

const LARGEST_SET = 3;

function growSet(pencil: Pencil, inRows: boolean, people: number, lines: number, from: number): void {
  for (let person = from; person < pencil.people; person++) {
    const own = inRows ? pencil.rowsOf(person) : pencil.columnsOf(person);
    const all = lines | own;
    const set = people | (1 << person);
    if (BIT_COUNT[own] === 1 || BIT_COUNT[all] > LARGEST_SET) continue;
    if (BIT_COUNT[all] === BIT_COUNT[set]) take(pencil, "locked-set", set, inRows ? all : 0, inRows ? 0 : all);
    else growSet(pencil, inRows, set, all, person + 1);
  }
}

/** Two or three people who are confined to as many rows, or columns, take them. */
export function lockedSets(pencil: Pencil): void {
  growSet(pencil, true, 0, 0, 0);
  growSet(pencil, false, 0, 0, 0);
}
