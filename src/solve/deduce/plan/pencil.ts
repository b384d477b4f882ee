import { cellAt, columnOf, rowOf, type Cell, type Person } from "../../../puzzle/plan/model.ts";
import { BIT_COUNT, lowest } from "../bits.ts";
import type { CountGround, PlanTechnique } from "./rungs.ts";
import type { CellSet, SceneSets } from "./site.ts";

/** A person has sixteen numbers: the columns left in each of twelve rows, and then these four summaries. */
const [SPAN, ROWS, COLUMNS, COUNT, HOME] = [16, 12, 13, 14, 15];

export const NO_HOME = -1;

/** Hears each deduction and its crosses. Only a worked solution has one. */
export interface Witness {
  deduce(technique: PlanTechnique, people: number, rows: number, columns: number): void;
  count(ground: CountGround, area: number, people: number, rows: number, columns: number): void;
  cross(person: Person, row: number, columns: number): void;
}

/**
 * The cells where each person can still be. Techniques read the marks as they stood when the round began, and their
 * crosses show once it is settled, so the order of people and clues changes nothing.
 */
export class Pencil {
  readonly site: SceneSets;
  readonly people: number;
  readonly rows: number;
  readonly seen: Int16Array;
  readonly next: Int16Array;
  witness: Witness | undefined = undefined;
  /** Whether the marks contradict the clues. */
  broken = false;
  /** Sets of people: with crosses in this round, with crosses since the clues were read, and with one cell. */
  dirty = 0;
  unread = 0;
  placed = 0;
  /** The lines in which someone can be, and those in which two or more can. */
  openRows = 0;
  openColumns = 0;
  sharedRows = 0;
  sharedColumns = 0;
  /** Everyone's cells, added up. */
  left = 0;
  private readonly blank: Int16Array;

  constructor(site: SceneSets) {
    this.site = site;
    this.people = site.scene.people;
    this.rows = site.rows;
    this.seen = new Int16Array(this.people * SPAN);
    this.next = new Int16Array(this.people * SPAN);
    for (let person = 0; person < this.people; person++) this.next.set(site.open, person * SPAN);
    this.dirty = site.everyone;
    this.settle();
    this.blank = this.seen.slice();
  }

  get solved(): boolean {
    return !this.broken && this.placed === this.site.everyone;
  }

  /** Goes back to a copy of `seen`, or to a plan with no marks. */
  restore(marks = this.blank): void {
    this.seen.set(marks);
    this.next.set(marks);
    this.broken = false;
    this.dirty = 0;
    this.unread = this.site.everyone;
    this.tally();
  }

  /** Rubs out one person's crosses. */
  forget(person: Person): void {
    this.next.set(this.site.open, person * SPAN);
    this.dirty |= 1 << person;
    this.settle();
  }

  inRow(person: Person, row: number): number {
    return this.seen[person * SPAN + row];
  }

  rowsOf(person: Person): number {
    return this.seen[person * SPAN + ROWS];
  }

  columnsOf(person: Person): number {
    return this.seen[person * SPAN + COLUMNS];
  }

  countOf(person: Person): number {
    return this.seen[person * SPAN + COUNT];
  }

  /** The area that holds all of a person's cells, or NO_HOME. */
  homeOf(person: Person): number {
    return this.seen[person * SPAN + HOME];
  }

  firstCell(person: Person): Cell {
    const row = lowest(this.rowsOf(person));
    return cellAt(row, lowest(this.inRow(person, row)));
  }

  cellsOf(person: Person): Cell[] {
    const cells: Cell[] = [];
    for (let row = 0; row < this.rows; row++)
      for (let rest = this.inRow(person, row); rest; rest &= rest - 1) cells.push(cellAt(row, lowest(rest)));
    return cells;
  }

  /** Whoever has the fewest cells, of those who have more than one. */
  narrowest(): Person {
    let best = lowest(~this.placed);
    for (let person = best + 1; person < this.people; person++)
      if (this.countOf(person) > 1 && this.countOf(person) < this.countOf(best)) best = person;
    return best;
  }

  /** The columns of a row in which any of these people can be. */
  openIn(row: number, people: number): number {
    let columns = 0;
    for (let rest = people; rest; rest &= rest - 1) columns |= this.inRow(lowest(rest), row);
    return columns;
  }

  canBeIn(person: Person, set: CellSet): boolean {
    for (let row = 0; row < this.rows; row++) if (this.inRow(person, row) & set[row]) return true;
    return false;
  }

  mustBeIn(person: Person, set: CellSet): boolean {
    for (let row = 0; row < this.rows; row++) if (this.inRow(person, row) & ~set[row]) return false;
    return true;
  }

  cross(person: Person, row: number, columns: number): void {
    const lost = this.inRow(person, row) & columns;
    if (!lost) return;
    this.next[person * SPAN + row] &= ~lost;
    this.dirty |= 1 << person;
    this.witness?.cross(person, row, lost);
  }

  keepIn(person: Person, set: CellSet): void {
    for (let row = 0; row < this.rows; row++) this.cross(person, row, ~set[row]);
  }

  keepOut(person: Person, set: CellSet): void {
    for (let row = 0; row < this.rows; row++) this.cross(person, row, set[row]);
  }

  /** Crosses out whatever a copy of `next` has crossed out. */
  keepAll(marks: Int16Array): void {
    for (let person = 0; person < this.people; person++)
      for (let row = 0; row < this.rows; row++) this.cross(person, row, ~marks[person * SPAN + row]);
  }

  /** Crosses out whole rows and columns for one person. */
  crossLines(person: Person, rows: number, columns: number): void {
    const own = this.rowsOf(person);
    for (let rest = columns & this.columnsOf(person) ? own : own & rows; rest; rest &= rest - 1)
      this.cross(person, lowest(rest), rows & rest & -rest ? -1 : columns);
  }

  put(person: Person, cell: Cell): void {
    this.crossLines(person, ~(1 << rowOf(cell)), ~(1 << columnOf(cell)));
  }

  /** Whether this round's crosses leave everyone a cell. */
  leavesRoom(): boolean {
    for (let rest = this.dirty; rest; rest &= rest - 1) {
      let columns = 0;
      for (let row = 0; row < this.rows; row++) columns |= this.next[lowest(rest) * SPAN + row];
      if (!columns) return false;
    }
    return true;
  }

  /** Ends a round, and says whether it made a cross. */
  settle(): boolean {
    const { dirty } = this;
    if (!dirty) return false;
    for (let rest = dirty; rest; rest &= rest - 1) this.summarise(lowest(rest) * SPAN);
    this.dirty = 0;
    this.unread |= dirty;
    this.tally();
    return true;
  }

  private summarise(start: number): void {
    const { seen, next, site } = this;
    let rows = 0;
    let columns = 0;
    let count = 0;
    for (let row = 0; row < this.rows; row++) {
      const own = (seen[start + row] = next[start + row]);
      if (!own) continue;
      rows |= 1 << row;
      columns |= own;
      count += BIT_COUNT[own];
    }
    const top = lowest(rows);
    let home = rows ? site.scene.floor.areaAt[cellAt(top, lowest(seen[start + top]))] : NO_HOME;
    for (let rest = rows; rest && home !== NO_HOME; rest &= rest - 1)
      if (seen[start + lowest(rest)] & ~site.areas[home][lowest(rest)]) home = NO_HOME;
    seen[start + ROWS] = rows;
    seen[start + COLUMNS] = columns;
    seen[start + COUNT] = count;
    seen[start + HOME] = home;
  }

  private tally(): void {
    this.openRows = this.openColumns = this.sharedRows = this.sharedColumns = this.placed = this.left = 0;
    for (let person = 0; person < this.people; person++) {
      const count = this.countOf(person);
      if (count === 0) this.broken = true;
      if (count === 1) this.placed |= 1 << person;
      this.left += count;
      this.sharedRows |= this.openRows & this.rowsOf(person);
      this.sharedColumns |= this.openColumns & this.columnsOf(person);
      this.openRows |= this.rowsOf(person);
      this.openColumns |= this.columnsOf(person);
    }
    if (this.site.filledRows & ~this.openRows || this.site.filledColumns & ~this.openColumns) this.broken = true;
  }
}
