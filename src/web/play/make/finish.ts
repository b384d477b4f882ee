// What opening a link does for a puzzle of any family.
import { CheckError, InputError } from "../../../base/errors.ts";
import type { AnyPuzzleFile } from "../../../puzzle/family.ts";
import { OWN_THEME, type PuzzleBase } from "../../../puzzle/stored.ts";
import { LinkError } from "./link.ts";

/** Reads a link's data. What is wrong with it is no use to whoever was sent it. */
export function fileInLink<File>(read: () => File): File {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new LinkError("damaged") : error;
  }
}

type Words = Pick<PuzzleBase, "title" | "theme" | "language" | "intro" | "question">;

/** A link must bring its title and its clues' sentences, since the page cannot word them. */
export function wordsInLink<File extends AnyPuzzleFile>(
  file: File,
): Words & { clues: (File["clues"][number] & { text: string })[] } {
  const { title, theme = OWN_THEME, language = "en", intro = "", question = "" } = file;
  const clues = file.clues.map((clue) => ({ ...clue, text: clue.text ?? "" }));
  if (!title || clues.some(({ text }) => !text)) throw new LinkError("damaged");
  return { theme, language, title, intro, question, clues };
}

/** The one answer that a search for two finds. The search gives up on a link that was built to keep it busy. */
export function onlyAnswer<Answer>(search: () => Answer[]): Answer {
  try {
    const answers = search();
    if (answers.length !== 1) throw new LinkError("unsound");
    return answers[0];
  } catch (error) {
    throw error instanceof CheckError ? new LinkError("slow") : error;
  }
}
