import { answerFields, answerOf, logicOf, type PuzzleFile, type StoredPuzzle } from "../puzzle/stored.ts";
import { gradePuzzle } from "./deduce/grade.ts";
import type { SolverPart } from "./part.ts";
import { analyse } from "./prove/analyse.ts";
import { relianceOn } from "./prove/carried.ts";
import { proveStored } from "./prove/prove.ts";
import { solvePuzzle } from "./verdict.ts";

export const gridSolver: SolverPart<StoredPuzzle, PuzzleFile> = {
  solve: solvePuzzle,
  settle(file) {
    const puzzle = logicOf(file);
    const analysis = analyse(puzzle, { findSpare: false });
    if (analysis.status !== "unique") return analysis;
    return { ...answerFields(file, analysis.answer), difficulty: gradePuzzle(puzzle) };
  },
  prove: proveStored,
  reliance(puzzle) {
    const carried = puzzle.clues.flatMap(({ from }, index) => (from === undefined ? [] : index));
    return relianceOn(logicOf(puzzle), answerOf(puzzle), carried);
  },
};
