import { defined } from "../base/defined.ts";
import { fittingSentence } from "../puzzle/answer-table.ts";
import { idOf } from "../puzzle/id.ts";
import type { Style } from "../puzzle/model.ts";
import { formatOf, type PuzzleFile, type StoredPuzzle } from "../puzzle/stored.ts";
import { wordPlainly } from "./clues/plain.ts";
import type { OwnPart } from "./own-part.ts";
import { workedSolution } from "./steps/steps.ts";

/** Numbered places are a row; times, prices and the like are a logic grid. */
export const styleOf = ({ style, ordered, categories: [axis] }: PuzzleFile): Style =>
  style ?? (ordered !== false && axis.items.every((item, index) => item === String(index + 1)) ? "row" : "grid");

export const ownGrid: OwnPart<StoredPuzzle, PuzzleFile> = {
  completed(file, { theme, difficulty, ...found }, language) {
    const solved = { ...file, style: styleOf(file), ...found };
    return defined({
      ...solved,
      ...wordPlainly(solved, language),
      answer: fittingSentence(file, found),
      format: formatOf(file),
      id: idOf(file),
      theme,
      language: language.code,
      difficulty,
    });
  },
  explained: (puzzle, language) =>
    workedSolution(puzzle, language).map(({ step: { technique, clues }, text }) => ({
      technique,
      clues: clues.map((index) => index + 1),
      text,
    })),
};
