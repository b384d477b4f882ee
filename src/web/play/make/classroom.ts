import { InputError } from "../../../base/errors.ts";
import { classRows, graded, type Pupil } from "../../../project/lists/class-text.ts";
import { GRADES, type Grade } from "../../../puzzle/grade.ts";
import type { StoredPuzzle } from "../../../puzzle/stored.ts";
import { say, type Phrasebook } from "../../../words/language/say.ts";
import { excerpt, fewer, type ListNote } from "../../../words/lists/list-note.ts";
import { pupilsIn, type ListedPupil } from "../../../words/lists/pupils.ts";
import { MOST_SHEETS } from "./choices.ts";

/** Who gets a sheet, and at what grade. A spare sheet has no name. */
export interface Seat {
  name?: string;
  grade: Grade;
}

export interface ClassSet {
  sheets: { puzzle: StoredPuzzle; pupil?: string }[];
  /** The theme's name, which the key gives with the seed. */
  theme: string;
  /** Whether the key has the worked solutions. */
  solutions: boolean;
}

/** A pasted class list, with what to tell the teacher of it. With a `fault`, it cannot be used. */
export interface ClassList {
  pupils: Pupil[];
  notes: string[];
  fault?: string;
}

/** `open` has the grades that the size offers. A level may be named in the page's `words` or in any of `languages`. */
export function readClass(
  text: string,
  open: readonly Grade[],
  words: Phrasebook,
  languages: readonly Phrasebook[],
): ClassList {
  const found: ListNote[] = [];
  let listed: ListedPupil[];
  try {
    // Cells that are pasted from a spreadsheet have tabs between them.
    listed = text.trim() === "" ? [] : pupilsIn(classRows(text, "", text.includes("\t")), "", found);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { pupils: [], notes: [], fault: say(words, "make.class.unreadable") };
  }
  const { pupils, unused, stray } = graded(listed, [words, ...languages]);
  const grades = open.map((grade) => `${GRADES.indexOf(grade) + 1} ${say(words, `grades.${grade}`)}`).join(", ");
  const notes = fewer(found).map(({ kind, values }) => say(words, `make.notes.${kind}`, values));
  if (unused) notes.push(say(words, "make.class.unused", { level: excerpt([unused.text]), grades }));
  if (pupils.length > MOST_SHEETS)
    return { pupils, notes, fault: say(words, "make.form.badSheets", { most: MOST_SHEETS }) };
  const misfit = stray ?? pupils.find(({ grade }) => grade && !open.includes(grade));
  return { pupils, notes, fault: misfit && say(words, "make.class.level", { name: misfit.name, grades }) };
}

/** Those with no level of their own get the `usual` grades in turn. */
export function seatsFor(pupils: readonly Pupil[], count: number, usual: readonly Grade[]): Seat[] {
  let turn = 0;
  return Array.from({ length: Math.max(count, pupils.length) }, (_, index) => ({
    name: pupils.at(index)?.name,
    grade: pupils.at(index)?.grade ?? usual[turn++ % usual.length],
  }));
}
