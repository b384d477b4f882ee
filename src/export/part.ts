// What a family of puzzles supplies to the exports. The formats know no family.
import type { AnswerTable } from "../puzzle/answer-table.ts";
import type { AnyPuzzle, AnyPuzzleFile } from "../puzzle/family.ts";
import type { Phrasebook } from "../words/language/say.ts";
import type { WordWork, WordWorkOptions } from "./word/word.ts";

/** A list that stands between the story and the clues. All but its name are given for each item. */
export interface ExportList {
  readonly name: string;
  readonly items: readonly string[];
  readonly facts?: readonly (readonly string[])[];
  readonly cards?: readonly string[];
  readonly pictures?: readonly string[];
}

/** What an export shows besides the story and the clues, as plain text. */
export interface ExportContents {
  readonly size: string;
  readonly rules: string;
  readonly lists: readonly ExportList[];
  readonly answer: AnswerTable & { readonly reply: string };
}

export interface ExportPart<Puzzle extends AnyPuzzle = AnyPuzzle, File extends AnyPuzzleFile = AnyPuzzleFile> {
  contentsOf(puzzle: Puzzle, phrasebook: Phrasebook): ExportContents;
  /** With `solved`, its answer is given too. */
  dimacsOf(file: File, solved?: Puzzle): string;
  /** What a Word file has to write on. Only Word loads its library. */
  wordWorkOf(puzzle: Puzzle, options: WordWorkOptions): Promise<WordWork>;
}
