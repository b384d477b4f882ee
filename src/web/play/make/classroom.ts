import { GRADES, type Grade } from "../../../puzzle/grade.ts";
import type { Size } from "../../../puzzle/model.ts";
import { say, type Phrasebook } from "../../../words/language/say.ts";
import type { ColumnChoice } from "../../../words/lists/class-columns.ts";
import { classRows } from "../../../words/lists/class-text.ts";
import { ListError } from "../../../words/lists/list-error.ts";
import { classColumns, pupilsIn, type Pupil } from "../../../words/lists/pupils.ts";
import { MOST_SHEETS } from "./choices.ts";

/** A pasted class list, with what to tell the teacher of it. With a `fault`, it cannot be used. */
export interface ClassList {
  pupils: Pupil[];
  notes: string[];
  /** Those that the teacher can choose among, by their letters. */
  columns: { letter: string; label: string }[];
  fault?: string;
}

/** `gradesAt` gives the grades of a size, or of the form's. A level may be named in the page's `words` or in any of `languages`. */
export function readClass(
  text: string,
  gradesAt: (size?: Size) => readonly Grade[],
  words: Phrasebook,
  languages: readonly Phrasebook[],
  choice: ColumnChoice = {},
): ClassList {
  const list: ClassList = { pupils: [], notes: [], columns: [] };
  if (text.trim() === "") return list;
  try {
    const rows = classRows(text, "");
    list.columns = classColumns(rows);
    const roll = pupilsIn(rows, { ...choice, source: "", languages: [words, ...languages] });
    list.pupils = roll.pupils;
    list.notes = roll.notes.map(({ kind, values }) => say(words, `make.notes.${kind}`, values));
  } catch (error) {
    if (!(error instanceof ListError)) throw error;
    return { ...list, fault: say(words, `make.faults.${error.fault}`, error.values) };
  }
  if (list.pupils.length > MOST_SHEETS)
    return { ...list, fault: say(words, "make.form.badSheets", { most: MOST_SHEETS }) };
  const misfit = list.pupils.find((pupil) => pupil.grade && !gradesAt(pupil.size).includes(pupil.grade));
  if (!misfit) return list;
  const grades = gradesAt(misfit.size).map((grade) => `${GRADES.indexOf(grade) + 1} ${say(words, `grades.${grade}`)}`);
  return { ...list, fault: say(words, "make.class.level", { name: misfit.name, grades: grades.join(", ") }) };
}
