// Finds a name that is in no list, where one of our sentences would have an item.
import type { Grammar } from "../words/language/language.ts";
import { spelled, spelledPhrase } from "./spelling.ts";

export interface Stranger {
  readonly name: string;
  /** The item whose place it has taken. */
  readonly item: string;
}

/** An item that a sentence lacks, the others of its list, and every name in its puzzle. */
export interface Absentee {
  readonly item: string;
  readonly items: readonly string[];
  readonly names: readonly string[];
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
export function strangerIn<Meaning>(
  sentence: string,
  { item, items, names }: Absentee,
  grammar: Grammar,
  meaningOf: (mended: string) => Meaning | undefined,
): { stranger: Stranger; meaning: Meaning } | undefined {
  if (sentence.length > LONGEST_SENTENCE) return undefined;
  const known = names.map(spelledPhrase);
  const vague = grammar.reading?.vague.map(spelledPhrase) ?? [];
  const isNew = (name: string): boolean => {
    const words = RUNS_ON.test(name) ? undefined : name.split(" ");
    const has = (other: string): boolean => (words ? ` ${name} `.includes(` ${other} `) : name.includes(other));
    const isVague = (word: string): boolean => (words ? words.includes(word) : name.startsWith(word));
    // A part of the item's own name, such as "Ames" for "Mrs Ames", is no stranger.
    return !known.some(has) && !vague.some(isVague) && !spelledPhrase(item).includes(name);
  };
  const words = [...sentence.matchAll(WORD)];
  const longest = Math.max(...items.map(lengthOf)) + Number(RUNS_ON.test(item));
  for (let length = 1; length <= longest; length++)
    for (let first = 0; first + length <= words.length; first++) {
      const [start, last] = [words[first].index, words[first + length - 1]];
      const name = sentence.slice(start, last.index + last[0].length);
      if (!isLike(name, items) || !isNew(spelled(name))) continue;
      const meaning = meaningOf(sentence.slice(0, start) + item + sentence.slice(start + name.length));
      if (meaning) return { stranger: { name, item }, meaning };
    }
  return undefined;
}
