// All that the proof needs to know of a family of puzzles.
import type { Cnf, Literal } from "./gates.ts";

/** The rules that every puzzle of one size has. One solver holds them, and serves all of those puzzles. */
export interface Basis {
  readonly key: string;
  /** How many variables have a fixed meaning. Helpers come after them. */
  readonly variables: number;
  encode(cnf: Cnf): void;
}

/** An answer of any family: a number for each item or person. */
export type Values = Uint8Array | readonly number[];

export interface Encoding<Statement, Found extends Values> {
  readonly basis: Basis;
  /**
   * Adds the puzzle's own rules, and returns a function that adds a clue's clauses. Those bind only while `guard` is
   * true, or always without one. Every helper variable is fixed by the answer, so there is one model for each answer.
   */
  encoder(cnf: Cnf): (clue: Statement, guard?: Literal) => void;
  answerWhere(isTrue: (variable: Literal) => boolean): Found;
  /** Literals that are all true of this answer, and of no other. */
  literalsOf(answer: Found): Literal[];
}
