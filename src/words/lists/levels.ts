// The levels on a class list: a grade, a size, or both.
import { GRADES, type Grade } from "../../puzzle/grade.ts";
import type { Size } from "../../puzzle/model.ts";
import { ALL_SIZES, PLAN_SIZES, formatSize } from "../../puzzle/size.ts";
import { say, type Phrasebook } from "../language/say.ts";
import { nameKey } from "../theme/theme.ts";

/** What a class list says of a pupil's puzzle. */
export interface ListedLevel {
  grade?: Grade;
  size?: Size;
}

const SIZE = /(\d+) ?[x×*] ?(\d+)/;

const plain = (text: string): string => nameKey(text.normalize("NFKC"));

/** Reads "easy", "2", "4x3" or "easy 4x3". A grade may be named in any of the languages. */
export function levelIn(cell: string, languages: readonly Phrasebook[]): ListedLevel | undefined {
  const [sized, positions, categories] = SIZE.exec(plain(cell)) ?? [];
  const size = [...ALL_SIZES, ...PLAN_SIZES].find((one) => formatSize(one) === `${positions}x${categories}`);
  const typed = plain(cell)
    .replace(SIZE, "")
    .replace(/^[\s,;/()-]*(level )?|[\s,;./()-]+$/g, "");
  const grade =
    GRADES.find((known, index) => typed === known || Number(typed) === index + 1) ??
    GRADES.find((known) => languages.some((language) => plain(say(language, `grades.${known}`)) === typed));
  return (sized && !size) || (typed && !grade) || !(size ?? grade)
    ? undefined
    : { ...(grade && { grade }), ...(size && { size }) };
}
