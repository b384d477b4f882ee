import type { Cell, Person, Place, PlanClue } from "../../../puzzle/plan/model.ts";
import type { CountGround, PlanTechnique } from "./rungs.ts";

/** A reader is given a list of someone's cells only when it is no longer than this. */
export const FEW_CELLS = 5;

/** Someone is in a cell, or is not. A tick stands for their other cells and everyone's in its row and column too. */
export interface PlanMark {
  readonly who: Person;
  readonly cell: Cell;
  readonly match: boolean;
}

/** One deduction. Its marks follow from the rules, and the clues and marks that it cites, alone. */
export interface PlanStep {
  readonly technique: PlanTechnique;
  /** Indexes into the plan's clues, from 0. */
  readonly clues: readonly number[];
  readonly uses: readonly PlanMark[];
  /** A cell that a person's own card rules out is never listed: the card is cited in its place. */
  readonly marks: readonly PlanMark[];
  /** Only for a "what if": the mark that is tried, and the steps that follow from it. */
  readonly assume?: PlanMark;
  readonly parts?: readonly PlanStep[];
  /** All that its words are made from. */
  readonly argument: Argument;
}

/** One fact of a clue. The rule of the victim's area has no clue. */
export interface Stated {
  readonly clue?: number;
  readonly logic: PlanClue;
}

export type Measure = "cells" | "areas" | "rows" | "columns";

/** Some cells, areas, rows or columns by their numbers, or a place as a clue has it. */
export type Region =
  { readonly by: Measure; readonly list: readonly number[] } | { readonly by: "place"; readonly place: Place };

/** These people are in a region, or are not. */
export interface Finding {
  readonly people: readonly Person[];
  readonly inside: boolean;
  readonly region: Region;
}

/** A row or column that others cannot use. It has an owner if it is known whose it is. */
export interface TakenLine {
  readonly by: "rows" | "columns";
  readonly line: number;
  readonly owner?: Person;
}

/** How someone's cells came to be what they are, since the reader was last told them. */
export interface Standing {
  readonly who: Person;
  /** The facts that first listed their cells. It is empty if the reader has been told `from`. */
  readonly card: readonly Stated[];
  readonly from: readonly Cell[];
  readonly taken: readonly TakenLine[];
  readonly found: readonly Finding[];
  readonly cells: readonly Cell[];
}

export type Reason =
  /** The people's cells lie in these lines, which they take. */
  | { readonly form: "placed" | "confined" | "locked-set" | "nowhere"; readonly people: readonly Person[] }
  /** `clues` keep others out of the line. */
  | { readonly form: "only-person" | "only-cell" | "empty"; readonly line: Region; readonly clues: readonly number[] }
  | {
      readonly form: "fact" | "cases" | "broken";
      readonly fact: Stated;
      readonly by: Measure;
      readonly people: readonly Person[];
    }
  | {
      readonly form: "count";
      readonly fact: Stated;
      readonly ground: CountGround;
      readonly place: Place;
      readonly people: readonly Person[];
      readonly lines: Region;
      readonly clues: readonly number[];
    }
  | { readonly form: "stranded"; readonly people: readonly Person[] }
  | { readonly form: "trial"; readonly end: Argument };

export interface Argument {
  readonly standings: readonly Standing[];
  readonly reason: Reason;
  /** A dead end has none. One with no people is about whoever the reason does not name. */
  readonly finding?: Finding;
  /** The cells that this leaves its one person, where the reader is told them. */
  readonly leaves?: readonly Cell[];
}
