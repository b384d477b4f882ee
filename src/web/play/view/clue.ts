import { markup, type Markup } from "../../../base/markup.ts";
import { isolated } from "../../../base/text/direction.ts";
import { CULPRIT, categoryOf, indexOf, itemsIn, type Item } from "../../../puzzle/model.ts";
import { labelOf } from "../../../puzzle/stored.ts";
import type { Subject } from "../subject.ts";

/** What a clue may call an item: its label, or the theme's word for whoever has it, as "Dane" is for "Danish". */
function namesOf({ stored: { categories } }: Subject, item: Item): string[] {
  if (item === CULPRIT) return [];
  const who = categories[categoryOf(item)].speech?.who;
  return [labelOf(categories, item), ...(Array.isArray(who) ? [who[indexOf(item)].replace(/^the /i, "")] : [])];
}

/** Chinese and Thai have no spaces, so only other scripts need a word to end where its name does. */
const LETTER = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d]/u;

const isWithinWord = (text: string, at: number): boolean =>
  LETTER.test(text[at - 1] ?? "") && LETTER.test(text[at] ?? "");

/** Where a text has a name or its plural. LETTER stays out of the pattern, since it is very slow to compile. */
function spansOf(name: string, text: string): number[][] {
  const pattern = name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&") + (LETTER.test(name.slice(-1)) ? "(?:e?s)?" : "");
  const spans = [...text.matchAll(new RegExp(pattern, "gi"))].map(({ index, 0: found }) => [
    index,
    index + found.length,
  ]);
  return spans.filter((ends) => !ends.some((at) => isWithinWord(text, at)));
}

/** A clue's words, with the items that it is about standing out. */
export function clueMarkup(subject: Subject, index: number): Markup {
  const text = isolated(subject.stored.clues[index].text);
  const spans = itemsIn(subject.puzzle.clues[index])
    .flatMap(
      (item) =>
        namesOf(subject, item)
          .map((name) => spansOf(name, text))
          .find((found) => found.length > 0) ?? [],
    )
    .sort((a, b) => a[0] - b[0] || b[1] - a[1]);
  const cuts = spans.reduce((kept, span) => (span[0] < kept[kept.length - 1] ? kept : [...kept, ...span]), [0]);
  const pieces = cuts.map((from, at) => text.slice(from, cuts[at + 1]));
  return markup`${pieces.map((piece, at) => (at % 2 ? markup`<b>${piece}</b>` : piece))}`;
}
