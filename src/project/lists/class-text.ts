// What the command line and the make page share in reading a class list. It runs in browsers too.
import { GRADES, type Grade } from "../../puzzle/grade.ts";
import { say, type Phrasebook } from "../../words/language/say.ts";
import { isClassHeading, type ListedPupil } from "../../words/lists/pupils.ts";
import { RowCollector, type Row } from "../../words/lists/rows.ts";
import { rowsOf } from "../../words/lists/text.ts";
import { keyOf } from "../../words/theme/theme.ts";

export interface Pupil {
  name: string;
  grade?: Grade;
}

const DELIMITER = /[,;\t|]/;

/** Unless it is known to be a table or has headings, a line is one name, so that "Lee, Ann" keeps its comma. */
export function classRows(text: string, source: string, isTable: boolean): Row[] {
  const lines = text.split("\n");
  const headed = lines.slice(0, 10).some((line) => DELIMITER.test(line) && line.split(DELIMITER).some(isClassHeading));
  if (isTable || headed) return rowsOf(text, source);
  const collector = new RowCollector(source);
  lines.forEach((line, index) => collector.add(index + 1, [line.replace(/^```\w*$/, "")]));
  return collector.rows;
}

/** By its number from 1, or by its name in any of the languages. */
function gradeNamed(level: string, languages: readonly Phrasebook[]): Grade | undefined {
  const folded = (text: string): string => keyOf(text.normalize("NFKC"));
  const typed = folded(level).replace(/^level /, "");
  return (
    GRADES.find((grade, index) => typed === grade || Number(typed) === index + 1) ??
    GRADES.find((grade) => languages.some((language) => folded(say(language, `grades.${grade}`)) === typed))
  );
}

export interface GradedClass {
  pupils: Pupil[];
  /** The first level of a column that names no grade at all, such as "5B". Such a column is passed over. */
  unused?: ListedPupil["level"];
  /** In any other column, the first pupil whose level is no grade. */
  stray?: Required<ListedPupil>;
}

export function graded(listed: readonly ListedPupil[], languages: readonly Phrasebook[]): GradedClass {
  const pupils = listed.map(({ name, level }): Pupil => {
    const grade = level && gradeNamed(level.text, languages);
    return grade ? { name, grade } : { name };
  });
  const [odd] = listed.flatMap(({ name, level }, index) => (level && !pupils[index].grade ? { name, level } : []));
  return pupils.some(({ grade }) => grade) ? { pupils, stray: odd } : { pupils, unused: odd?.level };
}
