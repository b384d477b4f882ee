// Finds the one word or phrase by which a sentence that we cannot read is the opposite of one that we can.
import { isCompound, itemsIn, type Clue } from "../puzzle/model.ts";
import type { Grammar } from "../words/language/language.ts";
import type { Mentions } from "./mentions.ts";

/** A sentence with one thing turned into its opposite. */
export interface Turning {
  readonly text: string;
  /** What the sentence has, and what has taken its place. */
  readonly has: string;
  readonly needs: string;
  readonly ofOrder: boolean;
}

/** A spelled text with each of its `has` in turn changed to `needs`. */
export function swapped(text: string, has: string, needs: string, ofOrder: boolean): Turning[] {
  const found: Turning[] = [];
  const splitsWord = (at: number): boolean => at > 0 && /^[a-zß-ÿ]{2}/.test(text.slice(at - 1));
  for (let at = text.indexOf(has); at >= 0 && has !== ""; at = text.indexOf(has, at + 1))
    if (!splitsWord(at) && !splitsWord(at + has.length))
      found.push({ text: `${text.slice(0, at)} ${needs} ${text.slice(at + has.length)}`, has, needs, ofOrder });
  return found;
}

/** Each way to turn one of a sentence's directions, or what it affirms or denies of one of a clue's items. */
export function turningsOf(sentence: string, clue: Clue, mentions: Mentions, { reading }: Grammar): Turning[] {
  const [text, items] = [mentions.spell(sentence), itemsIn(clue)];
  const both = (one: string, other: string, ofOrder: boolean): Turning[] => [
    ...swapped(text, one, other, ofOrder),
    ...swapped(text, other, one, ofOrder),
  ];
  const denied = (use: string, denial: string): Turning[] =>
    mentions
      .all(use)
      .filter(({ item }) => items.includes(item))
      .flatMap((is) =>
        mentions.all(denial).flatMap((not) => (not.item === is.item ? both(is.text, not.text, false) : [])),
      );
  return [
    ...(reading?.opposites ?? []).flatMap(([one, other]) => both(mentions.spell(one), mentions.spell(other), true)),
    ...denied("is", "isNot"),
    ...denied("to", "notTo"),
  ];
}

/** A clue with its one direction the other way. Nothing, if it has none or several. */
export function reversed(clue: Clue): Clue | undefined {
  if (isCompound(clue)) {
    const parts = clue.clues.map(reversed);
    const isClear = clue.kind === "all" && parts.filter(Boolean).length === 1;
    return isClear ? { ...clue, clues: parts.map((part, i) => part ?? clue.clues[i]) } : undefined;
  }
  const points = clue.kind === "before" || clue.kind === "offset" || (clue.kind === "sum" && clue.times[1] === -1);
  return points && clue.items.length === 2 ? { ...clue, items: clue.items.toReversed() } : undefined;
}
