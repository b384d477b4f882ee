import type { AnyPuzzle, AnyPuzzleFile } from "../puzzle/family.ts";
import type { Settled } from "../solve/part.ts";
import type { Language } from "./language/language.ts";

export interface StepInWords<Name = string> {
  technique: Name;
  /** The clues that it uses, numbered from 1. */
  clues: number[];
  text: string;
}

/** How a family gives words to a puzzle that came from anyone's file. */
export interface OwnPart<Puzzle extends AnyPuzzle = AnyPuzzle, File extends AnyPuzzleFile = AnyPuzzleFile> {
  /** The file with its id and all that a finished puzzle has. Its own words stay, but for an `answer` that does not fit. */
  completed(file: File, known: Settled<Puzzle> & Pick<Puzzle, "theme">, language: Language): Puzzle;
  explained(puzzle: Puzzle, language: Language): StepInWords[];
}
