import { gradePuzzle } from "./deduce/grade.ts";
import { analyse } from "./prove/analyse.ts";
import type { Rating } from "../puzzle/grade.ts";
import { logicOf, solutionOf, type PuzzleFile } from "../puzzle/stored.ts";

/** A line of `solve --json`. Clues are numbered from 1, and a solution has a row for each position. */
export type Verdict =
  | { status: "unique"; solution: string[][]; grade: Rating; score: number; redundant: number[] }
  | { status: "ambiguous"; count: number; examples: string[][][] }
  | { status: "impossible"; conflict: number[] };

const numbered = (indexes: readonly number[]): number[] => indexes.map((index) => index + 1);

/** Solves and grades a puzzle from its clues alone. */
export function solvePuzzle(file: PuzzleFile): Verdict {
  const puzzle = logicOf(file);
  const analysis = analyse(puzzle);
  if (analysis.status === "impossible") return { status: "impossible", conflict: numbered(analysis.conflict) };
  if (analysis.status === "ambiguous") {
    const examples = analysis.examples.map((answer) => solutionOf(file.categories, answer));
    return { status: "ambiguous", count: analysis.count, examples };
  }
  const { grade, score } = gradePuzzle(puzzle);
  const solution = solutionOf(file.categories, analysis.answer);
  return { status: "unique", solution, grade, score, redundant: numbered(analysis.redundant) };
}
