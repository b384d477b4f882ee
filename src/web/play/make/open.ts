import { gradePuzzle } from "../../../solve/deduce/grade.ts";
import { InputError } from "../../../base/errors.ts";
import { idOf } from "../../../puzzle/id.ts";
import { parsePuzzle } from "../../../puzzle/parse.ts";
import { findAnswers } from "../../../puzzle/search.ts";
import { FORMAT, OWN_THEME, logicOf, solutionOf, type PuzzleFile, type StoredPuzzle } from "../../../puzzle/stored.ts";
import { fieldsOf } from "../storage.ts";
import { LinkError, unpackPuzzle } from "./link.ts";

function fileFrom(value: unknown): PuzzleFile {
  const { format } = fieldsOf(value);
  if (typeof format === "number" && format > FORMAT) throw new LinkError("newer");
  try {
    return parsePuzzle(value, "the link");
  } catch (error) {
    throw error instanceof InputError ? new LinkError("damaged") : error;
  }
}

/** The puzzle in a share link. Its id, answer and grade are worked out here, whatever the link claims. */
export async function openLink(fragment: string): Promise<StoredPuzzle> {
  const file = fileFrom(await unpackPuzzle(fragment));
  const { title, theme = OWN_THEME, language = "en", style = "grid", intro = "", question = "", categories } = file;
  const clues = file.clues.map((clue) => ({ ...clue, text: clue.text ?? "" }));
  if (!title || clues.some(({ text }) => !text)) throw new LinkError("damaged");
  const puzzle = logicOf(file);
  const answers = findAnswers(puzzle, 2);
  if (answers.length !== 1) throw new LinkError("unsound");
  const words = { theme, language, style, title, intro, question, clues };
  const worked = { id: idOf(file), solution: solutionOf(categories, answers[0]), difficulty: gradePuzzle(puzzle) };
  return { format: FORMAT, ...file, ...words, ...worked };
}
