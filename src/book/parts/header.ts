import { sizeOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { say } from "../../words/language/say.ts";
import type { HeaderWords } from "../designs/design.ts";
import { designOf } from "../designs/designs.ts";
import { anchor, blockOf, bottomOf, type Block } from "../page/boxes.ts";
import { phrase, type Layout } from "../page/layout.ts";
import { qrCode } from "./ornaments.ts";
import type { BookPuzzle } from "./puzzle.ts";

export const sizeLabel = (layout: Layout, puzzle: StoredPuzzle): string =>
  phrase(layout, "size", { ...sizeOf(puzzle) });

/** The number, the title, the grade and size, and where to look when stuck. */
export function headerOf(layout: Layout, { puzzle, number, references, url, ungraded }: BookPuzzle): Block {
  const { title, difficulty } = puzzle;
  const { grade } = difficulty;
  const design = designOf(layout);
  const size = sizeLabel(layout, puzzle);
  const { facts, signs }: Pick<HeaderWords, "facts" | "signs"> = ungraded
    ? { facts: size }
    : { facts: `${say(layout.language, `grades.${grade}`)} · ${size}`, signs: (...at) => design.scale(grade, ...at) };
  const code = url ? qrCode(url, layout.width) : [];
  // A QR code needs clear paper around it.
  const clear = url ? { right: code[0].x - 9, floor: bottomOf(code) + 6 } : { right: layout.width, floor: 0 };
  return blockOf([
    anchor(`puzzle-${number}`, { title: number === undefined ? title : `${number}. ${title}`, depth: 1 }),
    ...design.header(layout, { number, title, signs, facts, references, ...clear }),
    ...code,
  ]);
}
