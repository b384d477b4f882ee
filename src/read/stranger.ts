// Finds a name that is in no list, where one of our sentences would have an item.
import { itemAt, itemsIn, type Clue, type Item } from "../puzzle/model.ts";
import type { Category } from "../puzzle/stored.ts";
import type { Grammar } from "../words/language/language.ts";
import type { SentenceReader } from "./reader.ts";
import { spelled, spelledPhrase } from "./spelling.ts";

export interface Stranger {
  readonly name: string;
  /** The item whose place it has taken. */
  readonly item: Item;
}

/** A longer text is prose. */
const LONGEST_SENTENCE = 400;
const RUNS_ON = /[\p{sc=Han}\p{sc=Thai}]/u;

/** Words, with times and prices whole, and without a closing "’s". Where words run on, each character is one. */
const WORD =
  /[\p{sc=Han}\p{sc=Thai}]|\p{Sc}?[\p{L}\p{M}\d](?:(?![\p{sc=Han}\p{sc=Thai}])[\p{L}\p{M}\d%]|[-:.,](?=\d)|-(?=\p{L})|[’'](?=\p{L}\p{L}))*/gu;

const lengthOf = (name: string): number => name.match(WORD)?.length ?? 0;

/** Whether a name is written as a list's items are: with a digit if they have one, and with a capital if they do. */
function isLike(name: string, items: readonly string[]): boolean {
  const shares = (pattern: RegExp): boolean => items.some((item) => pattern.test(item) === pattern.test(name));
  const capitalised = !items.every((item) => /^\p{Lu}/u.test(item)) || /^\p{Lu}\S*$|^\p{Lu}.* \p{Lu}\S*$/u.test(name);
  return capitalised && shares(/\d/) && shares(RUNS_ON) && !/[,;，；、]( |\D)/.test(name);
}

/** A run of words that the item could replace to make one of our sentences, and what that sentence would mean. */
export function strangerIn(
  sentence: string,
  categories: readonly Category[],
  category: number,
  index: number,
  reader: SentenceReader,
  grammar: Grammar,
): { stranger: Stranger; meaning: Clue } | undefined {
  if (sentence.length > LONGEST_SENTENCE) return undefined;
  const [{ items }, item] = [categories[category], itemAt(category, index)];
  const known = categories.flatMap((one) => one.items.map(spelledPhrase));
  const vague = grammar.reading?.vague.map(spelledPhrase) ?? [];
  const isNew = (name: string): boolean => {
    const words = RUNS_ON.test(name) ? undefined : name.split(" ");
    const has = (other: string): boolean => (words ? ` ${name} `.includes(` ${other} `) : name.includes(other));
    const isVague = (word: string): boolean => (words ? words.includes(word) : name.startsWith(word));
    // A part of the item's own name, such as "Ames" for "Mrs Ames", is no stranger.
    return !known.some(has) && !vague.some(isVague) && !spelledPhrase(items[index]).includes(name);
  };
  const words = [...sentence.matchAll(WORD)];
  const longest = Math.max(...items.map(lengthOf)) + Number(RUNS_ON.test(items[index]));
  for (let length = 1; length <= longest; length++)
    for (let first = 0; first + length <= words.length; first++) {
      const [start, last] = [words[first].index, words[first + length - 1]];
      const name = sentence.slice(start, last.index + last[0].length);
      if (!isLike(name, items) || !isNew(spelled(name))) continue;
      const mended = sentence.slice(0, start) + items[index] + sentence.slice(start + name.length);
      const read = reader.read(mended);
      const meaning = (read.length > 0 ? read : reader.guess(mended)).find((one) => itemsIn(one).includes(item));
      if (meaning) return { stranger: { name, item }, meaning };
    }
  return undefined;
}
