import type { Markup } from "../../../../base/markup.ts";
import { CULPRIT, categoryOf, indexOf, itemsIn, type Item } from "../../../../puzzle/model.ts";
import { labelOf } from "../../../../puzzle/stored.ts";
import { NO_VEIL } from "../../view/sheet.ts";
import type { GridSubject } from "../subject.ts";

/** What a clue may call an item: its label, or the theme's word for whoever has it, as "Dane" is for "Danish". */
function namesOf({ stored: { categories } }: GridSubject, item: Item): string[] {
  if (item === CULPRIT) return [];
  const who = categories[categoryOf(item)].speech?.who;
  return [labelOf(categories, item), ...(Array.isArray(who) ? [who[indexOf(item)].replace(/^the /i, "")] : [])];
}

/** A clue's words, with the items that it is about standing out. */
export const clueMarkup = (subject: GridSubject, index: number, veil = NO_VEIL): Markup =>
  veil.clue(
    subject.stored.clues[index],
    index,
    itemsIn(subject.puzzle.clues[index]).map((item) => namesOf(subject, item)),
  );
