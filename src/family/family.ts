// All that a family of puzzles must supply. `grid.ts` and `plan.ts` are the two records, and `table.ts` lists them.
import type { AnyPuzzle, FamilyName } from "../puzzle/family.ts";
import type { Outline } from "../puzzle/outline.ts";

/**
 * A family is made of parts. Each is declared in the room that needs it, and is a module of its own there.
 * All but the outline are loaded when they are first asked for, so a command or a page pays only for those it uses.
 */
export interface Family<Puzzle extends AnyPuzzle = AnyPuzzle> {
  readonly name: FamilyName;
  /** A puzzle's size, and what tells it from another. */
  readonly outline: Outline<Puzzle>;
}
