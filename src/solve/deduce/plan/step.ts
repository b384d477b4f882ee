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

/** A clue without the `not`s round it, and the truth that they give it. */
export function undenied(clue: PlanClue, truth = true): [PlanClue, boolean] {
  return clue.kind === "not" && clue.clues.length === 1 ? undenied(clue.clues[0], !truth) : [clue, truth];
}

/** Whether a card only names a row or a column, whose cells need no listing. */
export const namesLine = ([first, ...rest]: readonly Stated[]): boolean =>
  rest.length === 0 && first?.logic.kind === "at" && ["row", "column"].includes(Object.keys(first.logic.where).join());

export type RegionKind = "cells" | "areas" | "rows" | "columns";

/** Some cells, areas, rows or columns, by their numbers. */
export interface Measured<By extends RegionKind = RegionKind> {
  readonly by: By;
  readonly list: readonly number[];
  /** These are the cells of a place that a clue names, and not worth listing. */
  readonly named?: true;
}
export type Lines = Measured<"rows" | "columns">;
export type Region = Measured | { readonly by: "place"; readonly place: Place };

/** These people are in a region, or are not. */
export interface PlanFinding {
  readonly people: readonly Person[];
  readonly inside: boolean;
  readonly region: Region;
}

/** A row or column that others cannot use. It may be known whose it is, or which cell in it holds someone. */
export interface TakenLine {
  readonly by: "rows" | "columns";
  readonly line: number;
  readonly owner?: Person;
  readonly held?: Cell;
}

/** How someone's cells came to be what they are, since the reader was last told them. */
export interface Standing {
  readonly who: Person;
  /** The facts that first listed their cells. It is empty if the reader has been told `from`. */
  readonly card: readonly Stated[];
  readonly from: readonly Cell[];
  readonly taken: readonly TakenLine[];
  /** The rows and the columns that are not taken, where they are fewer to name. */
  readonly free?: readonly Lines[];
  readonly found: readonly PlanFinding[];
  /** Their cells, or only their areas or lines where the step needs no more. */
  readonly now: Measured;
  readonly placed: boolean;
}

/** The fact that a step goes by. If it is a part of a compound clue, `settled` are the parts that make it hold. */
export interface Cited extends Stated {
  readonly settled?: readonly PlanClue[];
}

/** In each, `clues` are the cards that keep others out of the line or the place. */
export type PlanReason =
  | { readonly form: "placed" | "stranded"; readonly who: Person }
  | { readonly form: "confined" | "locked-set"; readonly people: readonly Person[]; readonly lines: Lines }
  | { readonly form: "nowhere"; readonly who: Person; readonly cell: Cell }
  | { readonly form: "only-person"; readonly who: Person; readonly line: Lines; readonly clues: readonly number[] }
  | { readonly form: "only-cell"; readonly cell: Cell; readonly line: Lines; readonly clues: readonly number[] }
  | { readonly form: "empty"; readonly line: Lines; readonly clues: readonly number[] }
  | { readonly form: "fact" | "cases"; readonly fact: Cited }
  /** A count fails in each area where it could hold. A compound clue fails by the parts that are `settled`. */
  | { readonly form: "broken"; readonly fact: Cited; readonly counts: readonly CountReason[] }
  | CountReason
  | { readonly form: "trial"; readonly end: Argument };

export interface CountReason {
  readonly form: "count";
  readonly fact: Cited;
  readonly ground: CountGround;
  readonly place: Place;
  /** Those who must be in the place, or can be, by the ground. */
  readonly people: readonly Person[];
  readonly lines: Lines;
  readonly clues: readonly number[];
}

export interface Argument {
  readonly standings: readonly Standing[];
  readonly reason: PlanReason;
  /** A dead end has none. One with no people is about whoever the reason does not name. */
  readonly finding?: PlanFinding;
  /** Where its one person stood, leaving aside the cells that the finding rules out anyway. */
  readonly target?: Standing;
  /** The cells that this leaves its one person, where the reader is told them. */
  readonly leaves?: readonly Cell[];
  /** The finding puts its person in one line, which the step also takes from the others. */
  readonly takes?: Lines;
}
