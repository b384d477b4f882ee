import type { AnyPuzzle, AnyPuzzleFile } from "../puzzle/family.ts";
import type { VerdictWith } from "./any-verdict.ts";
import type { Reliance } from "./prove/carried.ts";
import type { Analysis } from "./prove/proof.ts";

export type AnyVerdict = VerdictWith<AnyPuzzle["solution"]>;

export type Settled<Puzzle extends AnyPuzzle> = Pick<Puzzle, "solution" | "culprit" | "difficulty">;
export type Unsettled = Exclude<Analysis<unknown>, { status: "unique" }>;

/** What a family's solvers say of its puzzles. */
export interface SolverPart<Puzzle extends AnyPuzzle = AnyPuzzle, File extends AnyPuzzleFile = AnyPuzzleFile> {
  /** Solves and grades a puzzle from its clues alone. */
  solve(file: File): VerdictWith<Puzzle["solution"]>;
  /** As `solve`, for a puzzle that is to be published: it gives the fields that come from the clues, if there is one answer. */
  settle(file: File): Settled<Puzzle> | Unsettled;
  /** Throws a CheckError unless the stored clues allow the stored solution, and no other. */
  prove(puzzle: Puzzle): void;
  /** How much a proved puzzle needs its clues with `from`. Only a family that can close a mystery's chapter tells. */
  reliance?(puzzle: Puzzle): Reliance;
}
