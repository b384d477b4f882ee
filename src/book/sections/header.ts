import type { AnyPuzzle } from "../../puzzle/family.ts";
import { say } from "../../words/language/say.ts";
import { stars } from "../children/levels.ts";
import type { HeaderWords } from "../designs/design.ts";
import { designOf } from "../designs/designs.ts";
import { anchor, slabOf, bottomOf, type Slab } from "../page/boxes.ts";
import { recalledIn } from "../page/recalled.ts";
import type { BookPuzzle } from "../parts/book-puzzle.ts";
import { qrCode } from "../designs/ornaments.ts";
import { GAP } from "../parts/work.ts";
import type { BookLayout } from "../part.ts";

export function sizeInWords(format: Pick<BookLayout, "language" | "paperOf">, puzzle: AnyPuzzle): string {
  const [positions, categories] = format.paperOf(puzzle).outline.size(puzzle).split("x");
  return say(format.language, "book.size", { positions, categories });
}

/** A child is shown stars, and a pupil in a mixed class nothing of the grade. */
function difficultyOf(layout: BookLayout, puzzle: AnyPuzzle, ungraded = false): Pick<HeaderWords, "facts" | "signs"> {
  const size = sizeInWords(layout, puzzle);
  if (ungraded) return { facts: layout.children ? "" : size };
  if (layout.children)
    return {
      facts: "",
      signs: (x, y, dot) => stars(layout, layout.paperOf(puzzle).levelOf(puzzle), x, y - dot * 1.1, dot * 2.4),
    };
  const { grade } = puzzle.difficulty;
  const facts = `${say(layout.language, `grades.${grade}`)} · ${size}`;
  return { facts, signs: (...at) => designOf(layout).scale(grade, ...at) };
}

/** The number, the title, the grade and size, and where to look when stuck. */
export function headerOf(layout: BookLayout, { puzzle, number, references, url, ungraded }: BookPuzzle): Slab {
  const { title } = puzzle;
  const code = url ? qrCode(url, layout.width) : [];
  // A QR code needs clear paper around it.
  const clear = url ? { right: code[0].x - 9, floor: bottomOf(code) + 6 } : { right: layout.width, floor: 0 };
  return slabOf([
    anchor(`puzzle-${number}`, { title: number === undefined ? title : `${number}. ${title}`, depth: 1 }),
    ...designOf(layout).header(layout, {
      number,
      title,
      ...difficultyOf(layout, puzzle, ungraded),
      references,
      ...clear,
    }),
    ...code,
  ]);
}

/** The header, under whatever goes before it on its page, such as a worksheet's line for a name. */
export function headedBy(layout: BookLayout, booked: BookPuzzle, above: readonly Slab[] = []): Slab[] {
  const { puzzle, number, references, url, ungraded } = booked;
  const grounds = ["header", puzzle, number, references, url, ungraded];
  const header = recalledIn(layout, grounds, () => [{ ...headerOf(layout, booked), above: GAP }]);
  return above.length > 0 ? [...above, ...header] : header;
}
