// The levels on a class list: a grade, a size, or both.
import { GRADES, type Grade } from "../../puzzle/grade.ts";
import type { Size } from "../../puzzle/model.ts";
import { ALL_SIZES, formatSize } from "../../puzzle/size.ts";
import { say, type Phrasebook } from "../language/say.ts";
import { keyOf } from "../theme/theme.ts";
import { cellsIn, columnChosen, columnsOfSense, usedColumns, type ClassTable } from "./class-columns.ts";
import { isBlank } from "./rows.ts";

/** What a class list says of a pupil's puzzle. */
export interface ListedLevel {
  grade?: Grade;
  size?: Size;
}

const SIZE = /(\d+) ?[x×*] ?(\d+)/;

const plain = (text: string): string => keyOf(text.normalize("NFKC"));

/** Reads "easy", "2", "4x3" or "easy 4x3". A grade may be named in any of the languages. */
export function levelIn(cell: string, languages: readonly Phrasebook[]): ListedLevel | undefined {
  const [sized, positions, categories] = SIZE.exec(plain(cell)) ?? [];
  const size = ALL_SIZES.find((one) => formatSize(one) === `${positions}x${categories}`);
  const typed = plain(cell)
    .replace(SIZE, "")
    .replace(/^[\s,;/()-]*(level )?|[\s,;/()-]+$/g, "");
  const grade =
    GRADES.find((known, index) => typed === known || Number(typed) === index + 1) ??
    GRADES.find((known) => languages.some((language) => plain(say(language, `grades.${known}`)) === typed));
  return (sized && !size) || (typed && !grade) || !(size ?? grade)
    ? undefined
    : { ...(grade && { grade }), ...(size && { size }) };
}

export interface LevelColumns {
  used: number[];
  /** One that is headed as levels, but holds something else, such as "5B". */
  unused?: number;
}

/** A column headed Level; or else one such as "Maths level" that holds only levels; or else any that names only grades. */
export function levelColumnsIn(
  table: ClassTable,
  chosen: string | undefined,
  languages: readonly Phrasebook[],
): LevelColumns {
  if (chosen?.toLowerCase() === "none") return { used: [] };
  const cellsOf = (column: number): string[] => cellsIn(table.body, column).filter((cell) => !isBlank(cell));
  const some = (column: number): boolean => cellsOf(column).some((cell) => levelIn(cell, languages));
  const all = (column: number): boolean => some(column) && cellsOf(column).every((cell) => levelIn(cell, languages));
  const inWords = (column: number): string[] =>
    cellsOf(column).filter((cell) => !Number(plain(cell)) && levelIn(cell, languages));
  const mostlyWords = (column: number): boolean => inWords(column).length * 2 > cellsOf(column).length;
  const sizes = columnsOfSense(table, "size").find((column) => cellsOf(column).some((cell) => SIZE.test(plain(cell))));
  const levels =
    chosen !== undefined
      ? columnChosen(table, chosen)
      : (columnsOfSense(table, "level").find(some) ??
        columnsOfSense(table, "someLevel").find((column) => all(column) || mostlyWords(column)) ??
        usedColumns(table.body).find((column) => column !== sizes && all(column) && mostlyWords(column)));
  const headed = columnsOfSense(table, "level", "someLevel").find((column) => cellsOf(column).length > 0);
  return {
    used: [...new Set([levels, sizes])].filter((column) => column !== undefined),
    unused: levels === undefined ? headed : undefined,
  };
}
