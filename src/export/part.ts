// What a family of puzzles supplies to the exports. The formats know no family.
import type { AnswerTable } from "../puzzle/answer-table.ts";
import type { AnyPuzzle, AnyPuzzleFile } from "../puzzle/family.ts";
import type { Phrasebook } from "../words/language/say.ts";
import type { WordWorkOptions, WordWork } from "./word/grids.ts";

/** A list that stands between the story and the clues. All but its name are given for each item. */
export interface ExportList {
  readonly name: string;
  readonly items: readonly string[];
  readonly facts?: readonly (readonly string[])[];
  readonly cards?: readonly string[];
  readonly fullNames?: readonly string[];
  readonly pictures?: readonly string[];
}

/** A picture that the puzzle cannot do without, for the formats that cannot draw it. */
export interface ExportMap {
  /** In plain ASCII, with none of the puzzle's own words. */
  readonly lines: string;
  /** How to read it, and what its signs stand for. */
  readonly note: string;
  readonly key: readonly ExportList[];
  /** The picture in words. */
  readonly description: string;
}

/** What an export shows besides the story and the clues, as plain text. */
export interface ExportContents {
  readonly size: string;
  readonly rules: string;
  readonly map?: ExportMap;
  readonly lists: readonly ExportList[];
  readonly answer: AnswerTable & { readonly reply: string };
}

export interface ExportPart<Puzzle extends AnyPuzzle = AnyPuzzle, File extends AnyPuzzleFile = AnyPuzzleFile> {
  contentsOf(puzzle: Puzzle, phrasebook: Phrasebook): ExportContents;
  /** With `solved`, its answer is given too. */
  dimacsOf(file: File, solved?: Puzzle): string;
  /** HTML and Word show the picture that a cutting has, and any other format its map. */
  readonly isDrawn?: boolean;
  /** What a Word file has to write on. Only Word loads its library. */
  wordWorkOf?(puzzle: Puzzle, options: WordWorkOptions): Promise<WordWork>;
}
