import { InputError } from "../../../base/errors.ts";
import { GRADES, type Grade } from "../../../puzzle/grade.ts";
import type { StoredPuzzle } from "../../../puzzle/stored.ts";
import { say, type Phrasebook } from "../../../words/language/say.ts";
import { fewer, type ListNote } from "../../../words/lists/list-note.ts";
import { isClassHeading, pupilsIn, type ListedPupil } from "../../../words/lists/pupils.ts";
import { RowCollector, type Row } from "../../../words/lists/rows.ts";
import { rowsOf } from "../../../words/lists/text.ts";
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

function rowsIn(text: string): Row[] {
  const lines = text.split("\n");
  const isTable = lines.some(
    (line) => line.includes("\t") || (/[,;|]/.test(line) && line.split(/[,;|]/).some(isClassHeading)),
  );
  if (isTable) return rowsOf(text, "");
  // In a typed list, a comma is part of a name such as "Lee, Ann".
  const collector = new RowCollector("");
  lines.forEach((line, index) => collector.add(index + 1, [line]));
  return collector.rows;
}

function gradeNamed(level: string, words: Phrasebook): Grade | undefined {
  const typed = level
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/^level /, "");
  return GRADES.find((grade, index) =>
    [grade, String(index + 1), say(words, `grades.${grade}`).toLowerCase()].includes(typed),
  );
}

/** A pasted class list, with what to tell the teacher of it. With a `fault`, it cannot be used. */
export interface ClassList {
  pupils: Partial<Seat>[];
  notes: string[];
  fault?: string;
}

export function readClass(text: string, open: readonly Grade[], words: Phrasebook): ClassList {
  const found: ListNote[] = [];
  let listed: ListedPupil[];
  try {
    listed = text.trim() === "" ? [] : pupilsIn(rowsIn(text), "", found);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { pupils: [], notes: [], fault: say(words, "make.class.unreadable") };
  }
  const pupils = listed.map(({ name, level }) => ({ name, grade: level && gradeNamed(level.text, words) }));
  const notes = fewer(found).map(({ kind, values }) => say(words, `make.notes.${kind}`, values));
  if (pupils.length > MOST_SHEETS)
    return { pupils, notes, fault: say(words, "make.form.badSheets", { most: MOST_SHEETS }) };
  const stray = listed.find(({ level }, index) => level && !open.some((grade) => grade === pupils[index].grade));
  const grades = open.map((grade, index) => `${index + 1} ${say(words, `grades.${grade}`)}`).join(", ");
  return { pupils, notes, fault: stray && say(words, "make.class.level", { name: stray.name, grades }) };
}

/** Those with no level of their own get the `usual` grades in turn. */
export function seatsFor(pupils: readonly Partial<Seat>[], count: number, usual: readonly Grade[]): Seat[] {
  let turn = 0;
  return Array.from({ length: Math.max(count, pupils.length) }, (_, index) => ({
    name: pupils.at(index)?.name,
    grade: pupils.at(index)?.grade ?? usual[turn++ % usual.length],
  }));
}
