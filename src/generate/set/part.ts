// What a family supplies to a setter who is writing a puzzle of their own.
import type { Random } from "../../base/random.ts";
import type { AnyPuzzleFile } from "../../puzzle/family.ts";
import type { Grade, Rating } from "../../puzzle/grade.ts";
import type { Language } from "../../words/language/language.ts";

/** Draws a true clue to stand beside some others. A draw may come to nothing. */
export type ClueDraw<Clue> = (others: readonly Clue[]) => Clue | undefined;

/** A setter's file, as the search for more clues needs it. */
export interface OpenDraft<Clue, Found, File> {
  readonly clues: readonly Clue[];
  /** One that fits the clues, and whatever the file says of its own answer. */
  anyAnswer(random: Random): Found | undefined;
  dealer(answer: Found, grade: Grade, random: Random): ClueDraw<Clue>;
  /** How much the techniques of a grade leave open. It is 0 once they reach the answer. */
  openAt(grade: Grade, clues: readonly Clue[]): number;
  gradeOf(clues: readonly Clue[]): Rating;
  /** How many things an editor would change in these clues. */
  blemishes(clues: readonly Clue[]): number;
  /** The file with more clues, each in a sentence that reads back to it. */
  withClues(added: readonly Clue[], random: Random): File;
  /** The file's `solution` and `culprit` for an answer. */
  fieldsOf(answer: Found): Partial<File>;
}

/** A place in a sentence for which the setter picks one of some choices. */
export interface FormBlank {
  readonly label: string;
  readonly choices: readonly { readonly value: string; readonly label: string; readonly group?: string }[];
}

/** A kind of clue that can be put together by choosing. */
export interface ClueForm<Named> {
  readonly name: string;
  readonly parts: readonly (string | FormBlank)[];
  clue(values: readonly string[]): Named;
}

export interface SetterPart<File extends AnyPuzzleFile = AnyPuzzleFile> {
  /** Lends out the file as a draft, whose clues and answers are of the family's own types. */
  withDraft<T>(file: File, language: Language, work: <Clue, Found>(draft: OpenDraft<Clue, Found, File>) => T): T;
  /** The file's clues, each with a sentence. */
  sentences(file: File, language: Language): string[];
  /** The different things that a typed sentence could mean. */
  meanings(file: File, sentence: string, language: Language): File["clues"];
  forms(file: File): ClueForm<File["clues"][number]>[];
}

export const blankOf = (label: string, values: readonly (string | number)[]): FormBlank => ({
  label,
  choices: values.map((value) => ({ value: String(value), label: String(value) })),
});

/** One of each meaning. */
export const distinctMeanings = <Clue>(all: readonly Clue[], same: (a: Clue, b: Clue) => boolean | undefined): Clue[] =>
  all.filter((one, index) => !all.slice(0, index).some((earlier) => same(one, earlier)));
