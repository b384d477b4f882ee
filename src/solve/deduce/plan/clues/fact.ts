import type { Person } from "../../../../puzzle/plan/model.ts";
import type { Pencil } from "../pencil.ts";
import type { CellSet } from "../site.ts";

/** A clue or a part of one, made ready for one site. */
export interface Fact {
  /** The people whose marks can change what it tells. It is 0 if one reading is enough. */
  readonly watches: number;
  /** Whether the marks already show that it is true, or false. */
  truth(pencil: Pencil): boolean | undefined;
  /** Crosses out what this truth rules out, by the reasoning of one rung: 1, 4 or 5. */
  read(pencil: Pencil, truth: boolean, rung: number): void;
}

/** Someone is in one of some cells. Any clue about one person and fixed places comes down to this. */
export class InCells implements Fact {
  readonly watches = 0;
  readonly who: Person;
  readonly cells: CellSet;

  constructor(who: Person, cells: CellSet) {
    this.who = who;
    this.cells = cells;
  }

  truth(pencil: Pencil): boolean | undefined {
    return pencil.mustBeIn(this.who, this.cells) || (pencil.canBeIn(this.who, this.cells) && undefined);
  }

  read(pencil: Pencil, truth: boolean): void {
    if (truth) pencil.keepIn(this.who, this.cells);
    else pencil.keepOut(this.who, this.cells);
  }
}
