import { markup, type Markup } from "../../../base/markup.ts";
import { isolated } from "../../../base/text/direction.ts";
import { literal } from "../../../base/text/literal.ts";

/** Chinese and Thai have no spaces, so only other scripts need a word to end where its name does. */
const LETTER = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d]/u;

const isWithinWord = (text: string, at: number): boolean =>
  LETTER.test(text[at - 1] ?? "") && LETTER.test(text[at] ?? "");

/** Where a text has a name or its plural. LETTER stays out of the pattern, since it is very slow to compile. */
function spansOf(name: string, text: string): number[][] {
  const pattern = literal(name) + (LETTER.test(name.slice(-1)) ? "(?:e?s)?" : "");
  const spans = [...text.matchAll(new RegExp(pattern, "gi"))].map(({ index, 0: found }) => [
    index,
    index + found.length,
  ]);
  return spans.filter((ends) => !ends.some((at) => isWithinWord(text, at)));
}

/** A sentence in which some things stand out. Each has a list of names, and the first that is found is used. */
export function withNamesBold(sentence: string, things: readonly (readonly string[])[]): Markup {
  const text = isolated(sentence);
  const spans = things
    .flatMap((names) => names.map((name) => spansOf(name, text)).find((found) => found.length > 0) ?? [])
    .sort((a, b) => a[0] - b[0] || b[1] - a[1]);
  const cuts = spans.reduce((kept, span) => (span[0] < kept[kept.length - 1] ? kept : [...kept, ...span]), [0]);
  const pieces = cuts.map((from, at) => text.slice(from, cuts[at + 1]));
  return markup`${pieces.map((piece, at) => (at % 2 ? markup`<b>${piece}</b>` : piece))}`;
}
