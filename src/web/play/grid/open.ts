import { idOf } from "../../../puzzle/id.ts";
import { parsePuzzle } from "../../../puzzle/parse.ts";
import { findAnswers } from "../../../puzzle/search.ts";
import { answerFields, formatOf, logicOf, type PuzzleFile, type StoredPuzzle } from "../../../puzzle/stored.ts";
import { gradePuzzle } from "../../../solve/deduce/grade.ts";
import { fileInLink, onlyAnswer, wordsInLink } from "../make/finish.ts";

/** A puzzle that has all its words. Its id, answer and grade are worked out here, whatever it claims. */
export function finishedGrid(file: PuzzleFile): StoredPuzzle {
  const [words, puzzle] = [wordsInLink(file), logicOf(file)];
  const answer = onlyAnswer(() => findAnswers(puzzle, 2));
  const worked = { id: idOf(file), ...answerFields(file, answer), difficulty: gradePuzzle(puzzle) };
  return { ...file, format: formatOf(file), style: file.style ?? "grid", ...words, ...worked };
}

export const gridInLink = (value: unknown): StoredPuzzle =>
  finishedGrid(fileInLink(() => parsePuzzle(value, "the link")));
