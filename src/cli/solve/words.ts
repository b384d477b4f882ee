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
  /** A solution for a terminal. Given another, it stars where the two differ. */
  shown(file: File, solution: Solution, other?: Solution): string;
  differences(file: File, first: Solution, second: Solution): [name: string, values: readonly string[]][];
  /** The file's own closing sentence if it fits, and the bare reply to its question. */
  closing(file: File, solution: Solution, culprit: string | undefined): { sentence?: string; reply?: string };
  /** A rule that the file's own solution breaks, where its shape does not prevent that. */
  breachIn?(file: File): string | undefined;
  /** The likely cause of a clash between these clues, which are numbered from 1. */
  adviceOn(file: File, conflict: readonly number[]): Paragraph;
}

/** What `--explain` adds. It is apart, so that a plain verdict does not wait for it to load. */
export interface ExplainingWords<File extends AnyPuzzleFile = AnyPuzzleFile> {
  rules(file: File, language: Language): string;
  /** The worked solution as JSON shows it, with names for numbers and clues from 1. */
  steps(file: File, language: Language): { text: string }[];
}

interface StepWith<Mark> {
  readonly technique: string;
  readonly clues: readonly number[];
  readonly uses: readonly Mark[];
  readonly marks: readonly Mark[];
  readonly assume?: Mark;
  readonly parts?: readonly StepWith<Mark>[];
}

export function stepAsJson<Mark>(step: StepWith<Mark>, named: (mark: Mark) => object): object {
  const { technique, clues, uses, marks, assume, parts } = step;
  return {
    technique,
    clues: clues.map((index) => index + 1),
    uses: uses.map(named),
    marks: marks.map(named),
    assume: assume && named(assume),
    parts: parts?.map((part) => stepAsJson(part, named)),
  };
}
