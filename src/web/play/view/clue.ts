import { markup, type Markup } from "../../../base/markup.ts";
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
const LETTER = String.raw`[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d]`;

function patternOf(names: readonly string[]): RegExp {
  const [first, last] = [new RegExp(`^${LETTER}`, "u"), new RegExp(`${LETTER}$`, "u")];
  const each = [...names]
    .sort((a, b) => b.length - a.length)
    .map((name) => {
      const literal = name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
      return (first.test(name) ? `(?<!${LETTER})` : "") + literal + (last.test(name) ? `(?:e?s)?(?!${LETTER})` : "");
    });
  return new RegExp(`(${each.join("|")})`, "iu");
}

/** A clue's words, with the items that it is about standing out. */
export function clueMarkup(subject: Subject, index: number): Markup {
  const { text } = subject.stored.clues[index];
  const said = (name: string): boolean => patternOf([name]).test(text);
  const names = itemsIn(subject.puzzle.clues[index]).flatMap((item) => namesOf(subject, item).find(said) ?? []);
  if (names.length === 0) return markup`${text}`;
  return markup`${text.split(patternOf(names)).map((piece, at) => (at % 2 ? markup`<b>${piece}</b>` : piece))}`;
}
