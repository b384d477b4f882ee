// The verdict on one printed sentence, for a puzzle of any family.
import type { Stranger } from "./stranger.ts";
import type { Turning } from "./turned.ts";

/** A sentence that is not proved to say what its clue says. */
export interface Misgiving<Meaning, Item> {
  /** The clue's index. */
  readonly index: number;
  /** It says something else, or we cannot tell. */
  readonly status: "differs" | "unread";
  /** What it says instead, or says as well. */
  readonly meaning?: Meaning;
  readonly stranger?: Stranger;
  /** The word or phrase by which it is the opposite of its clue. */
  readonly turning?: Turning;
  /** The clue's items that it does not seem to name. */
  readonly lacks: readonly Item[];
}

export interface ClueReader<Meaning> {
  /** Every meaning that a sentence has in our own words, and what it may mean in words that a setter would use. */
  read(sentence: string): Meaning[];
  guess(sentence: string): Meaning[];
}

/** What a family can tell of one sentence beside its clue. */
export interface Comparison<Meaning, Item> {
  /** Whether a meaning is the clue's. Nothing, if we cannot tell. */
  isMeant(meaning: Meaning): boolean | undefined;
  lacks(): Item[];
  turnings(): Turning[];
  /** The clue with its one direction the other way. */
  reversed(): Meaning | undefined;
  strangerFor(item: Item): { stranger: Stranger; meaning: Meaning } | undefined;
}

/** Whether a text has a word, or its plural. */
export function hasWord(text: string, word: string): boolean {
  const apart = (pair: string, within: RegExp): boolean => !within.test(pair);
  for (let at = text.indexOf(word); at >= 0 && word !== ""; at = text.indexOf(word, at + 1)) {
    const [start, end] = [text.slice(Math.max(0, at - 1), at + 1), text.slice(at + word.length - 1)];
    if (apart(start, /^([a-z][a-z]|[\d:.]\d)/) && apart(end, /^(\d[:.]?\d|[a-z](?!e?s\b)[a-z])/)) return true;
  }
  return false;
}

/** A sentence's meanings, or failing those the guesses at them. */
export function heard<Meaning>(reader: ClueReader<Meaning>, sentence: string): Meaning[] {
  const read = reader.read(sentence);
  return read.length > 0 ? read : reader.guess(sentence);
}

/** Each try at mending a sentence reads all of it again, and a longer one than this is no sentence of ours. */
const LONGEST_MENDED = 600;

/** One misgiving, or none if the sentence is proved. */
export function misgivingAbout<Meaning, Item>(
  index: number,
  text: string,
  reader: ClueReader<Meaning>,
  clue: Comparison<Meaning, Item>,
): Misgiving<Meaning, Item>[] {
  const read = reader.read(text);
  const meanings = read.length > 0 ? read : reader.guess(text);
  const verdicts = meanings.map((meaning) => clue.isMeant(meaning));
  // Guesses are wide, so a wrong one among them is no fault of the sentence's.
  if (read.length > 0 ? verdicts.every(Boolean) : verdicts.some(Boolean)) return [];
  const [meaning, lacks] = [meanings[verdicts.indexOf(false)], clue.lacks()];
  if (meanings.length > 0)
    return [{ index, status: verdicts.every((verdict) => verdict === false) ? "differs" : "unread", meaning, lacks }];
  if (text.length > LONGEST_MENDED) return [{ index, status: "unread", lacks }];
  const turning = clue.turnings().find((one) => heard(reader, one.text).some((other) => clue.isMeant(other)));
  if (turning)
    return [{ index, status: "differs", turning, meaning: turning.ofOrder ? clue.reversed() : undefined, lacks }];
  for (const item of lacks) {
    const found = clue.strangerFor(item);
    if (found) return [{ index, status: "differs", ...found, lacks }];
  }
  return [{ index, status: "unread", lacks }];
}
