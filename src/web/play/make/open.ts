import { gradePuzzle } from "../../../solve/deduce/grade.ts";
import { CheckError, InputError } from "../../../base/errors.ts";
import { idOf } from "../../../puzzle/id.ts";
import type { Answer, Puzzle } from "../../../puzzle/model.ts";
import { parsePuzzle } from "../../../puzzle/parse.ts";
import { findAnswers } from "../../../puzzle/search.ts";
import {
  NEWEST_FORMAT,
  OWN_THEME,
  answerFields,
  formatOf,
  logicOf,
  type PuzzleFile,
  type StoredPuzzle,
} from "../../../puzzle/stored.ts";
import { fieldsOf } from "../storage.ts";
import { LinkError, unpackPuzzle } from "./link.ts";

function fileFrom(value: unknown): PuzzleFile {
  const { format } = fieldsOf(value);
  if (typeof format === "number" && format > NEWEST_FORMAT) throw new LinkError("newer");
  try {
    return parsePuzzle(value, "the link");
  } catch (error) {
    throw error instanceof InputError ? new LinkError("damaged") : error;
  }
}

/** The search gives up on a link that was built to keep it busy. */
function answersTo(puzzle: Puzzle): Answer[] {
  try {
    return findAnswers(puzzle, 2);
  } catch (error) {
    throw error instanceof CheckError ? new LinkError("slow") : error;
  }
}

/** A puzzle that has all its words. Its id, answer and grade are worked out here, whatever it claims. */
export function finished(file: PuzzleFile): StoredPuzzle {
  const { title, theme = OWN_THEME, language = "en", style = "grid", intro = "", question = "" } = file;
  const clues = file.clues.map((clue) => ({ ...clue, text: clue.text ?? "" }));
  if (!title || clues.some(({ text }) => !text)) throw new LinkError("damaged");
  const puzzle = logicOf(file);
  const answers = answersTo(puzzle);
  if (answers.length !== 1) throw new LinkError("unsound");
  const words = { theme, language, style, title, intro, question, clues };
  const worked = { id: idOf(file), ...answerFields(file, answers[0]), difficulty: gradePuzzle(puzzle) };
  return { ...file, format: formatOf(file), ...words, ...worked };
}

export const openLink = async (fragment: string): Promise<StoredPuzzle> =>
  finished(fileFrom(await unpackPuzzle(fragment)));
