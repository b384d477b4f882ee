import type { AnyPuzzle, AnyPuzzleFile } from "../../puzzle/family.ts";
import type { Language } from "../../words/language/language.ts";

export type Paragraph = string | undefined | false;

/** What `solve` says in its own way for each family. */
export interface VerdictWords<File extends AnyPuzzleFile = AnyPuzzleFile, Solution = AnyPuzzle["solution"]> {
  /** What a solution places, such as "items", and what a file's `solution` must be. */
  readonly placed: string;
  readonly solutionShape: string;
  /** The word between "differs" and the names in `differences`. */
  readonly within: string;
  size(file: File): string;
  clueTexts(file: File, language: Language): string[];
  rules(file: File, language: Language): string;
  /** A solution for a terminal. Given another, it stars where the two differ. */
  shown(file: File, solution: Solution, other?: Solution): string;
  differences(file: File, first: Solution, second: Solution): [name: string, values: readonly string[]][];
  /** The file's own closing sentence if it fits, and the bare reply to its question. */
  closing(file: File, solution: Solution, culprit: string | undefined): { sentence?: string; reply?: string };
  /** A rule that the file's own solution breaks, where its shape does not prevent that. */
  breachIn?(file: File): string | undefined;
  /** The likely cause of a clash between these clues, which are numbered from 1. */
  adviceOn(file: File, conflict: readonly number[]): Paragraph;
  /** The worked solution as JSON shows it, with names for numbers and clues from 1. */
  steps(file: File, solution: Solution, language: Language): { text: string }[];
}
