// Finds the columns of a sheet that are no lists: remarks, ids, row numbers, and those with too few items.
import { LIMITS } from "../../base/limits.ts";
import { FEWEST_ITEMS, nameKey } from "../theme/theme.ts";
import { headingKey } from "./class-headings.ts";
import { holdsIdentifiers } from "./identifiers.ts";

const REMARKS =
  /^(teachers?|my|other|extra)?(notes?|comments?|remarks?|observations?|bemerkung(en)?|notiz(en)?|kommentare?|remarques?|commentaires?|observaciones|comentarios?|备注|说明|注释|หมายเหตุ)$/;
const NUMBERING = /^(|no|nr|num|sn|序号|编号|เลขที่|ที่|ลำดับ|ลำดับที่)$/;

/** Each is a kind of note. */
export type PassReason = "remarks" | "identifiers" | "numbering" | "tooFew";

/** Why a column is passed over, if it is. `rows` is how many the table has below its headings. */
export function reasonToPass(name: string, items: readonly string[], rows: number): PassReason | undefined {
  if (items.length === 0) return undefined;
  const [key, distinct] = [headingKey(name), new Set(items.map(nameKey)).size];
  if (holdsIdentifiers(name, items)) return "identifiers";
  if (NUMBERING.test(key) && items.every((item, index) => item.replace(/\.$/, "") === String(index + 1)))
    return "numbering";
  // A music teacher's "Notes" fill their column with single words.
  const listed = /^notes?$/.test(key) && distinct === rows && items.every((item) => !item.includes(" "));
  const sentences = items.some((item) => item.length > LIMITS.nameLength) && items.every((item) => item.includes(" "));
  const aside = name === "" && (distinct < FEWEST_ITEMS || items.length * 2 <= rows);
  if ((REMARKS.test(key) && !listed) || sentences || aside) return "remarks";
  return distinct < FEWEST_ITEMS ? "tooFew" : undefined;
}
