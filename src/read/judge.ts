// Holds each printed sentence of a puzzle to its clue.
import { CULPRIT, categoryOf, indexOf, itemsIn, type Clue, type Item } from "../puzzle/model.ts";
import { labelOf, logicOf, type PuzzleFile } from "../puzzle/stored.ts";
import type { Grammar } from "../words/language/language.ts";
import { SentenceReader } from "./reader.ts";
import { means } from "./same-meaning.ts";
import { spelledPhrase, spelled } from "./spelling.ts";
import { strangerIn, type Stranger } from "./stranger.ts";
import { reversed, turningsOf, type Turning } from "./turned.ts";

/** A sentence that is not proved to say what its clue says. */
export interface Misgiving {
  /** The clue's index. */
  readonly index: number;
  /** It says something else, or we cannot tell. */
  readonly status: "differs" | "unread";
  /** What it says instead, or says as well. */
  readonly meaning?: Clue;
  readonly stranger?: Stranger;
  /** The word or phrase by which it is the opposite of its clue. */
  readonly turning?: Turning;
  /** The clue's items that it does not seem to name. */
  readonly lacks: readonly Item[];
}

/** Whether a text has a word, or its plural. */
function hasWord(text: string, word: string): boolean {
  const apart = (pair: string, within: RegExp): boolean => !within.test(pair);
  for (let at = text.indexOf(word); at >= 0 && word !== ""; at = text.indexOf(word, at + 1)) {
    const [start, end] = [text.slice(Math.max(0, at - 1), at + 1), text.slice(at + word.length - 1)];
    if (apart(start, /^([a-z][a-z]|[\d:.]\d)/) && apart(end, /^(\d[:.]?\d|[a-z](?!e?s\b)[a-z])/)) return true;
  }
  return false;
}

function lackedBy(sentence: string, clue: Clue, file: PuzzleFile, reader: SentenceReader, grammar: Grammar): Item[] {
  const text = spelled(sentence);
  const phrases = ["who", "is", "isNot"].flatMap((use) => reader.mentions.all(use));
  const isNamed = (item: Item): boolean => {
    const label = labelOf(file.categories, item);
    const inWords = [grammar.numbers, grammar.ordinals].flatMap((words) => words[Number(label) - 1] ?? []);
    const own = phrases.flatMap((one) => (one.item === item ? one.text : []));
    return [label, ...inWords]
      .map(spelledPhrase)
      .concat(own)
      .some((word) => hasWord(text, word));
  };
  return itemsIn(clue).filter((item) => item !== CULPRIT && !isNamed(item));
}

/** The sentences of a puzzle that are not proved. A clue with no text has none. */
export function misgivingsIn(file: PuzzleFile, grammar: Grammar): Misgiving[] {
  const { size, clues } = logicOf(file);
  const reader = new SentenceReader(file, grammar);
  return clues.flatMap((clue, index): Misgiving[] => {
    const { text } = file.clues[index];
    if (!text) return [];
    const read = reader.read(text);
    const meanings = read.length > 0 ? read : reader.guess(text);
    const verdicts = meanings.map((meaning) => means(meaning, clue, size));
    // Guesses are wide, so a wrong one among them is no fault of the sentence's.
    if (read.length > 0 ? verdicts.every(Boolean) : verdicts.some(Boolean)) return [];
    const [meaning, lacks] = [meanings[verdicts.indexOf(false)], lackedBy(text, clue, file, reader, grammar)];
    if (meanings.length > 0)
      return [{ index, status: verdicts.every((verdict) => verdict === false) ? "differs" : "unread", meaning, lacks }];
    const turning = turningsOf(text, clue, reader.mentions, grammar).find((one) => {
      const read = reader.read(one.text);
      return (read.length > 0 ? read : reader.guess(one.text)).some((other) => means(other, clue, size));
    });
    if (turning)
      return [{ index, status: "differs", turning, meaning: turning.ofOrder ? reversed(clue) : undefined, lacks }];
    for (const item of lacks) {
      const found = strangerIn(text, file.categories, categoryOf(item), indexOf(item), reader, grammar);
      if (found) return [{ index, status: "differs", ...found, lacks }];
    }
    return [{ index, status: "unread", lacks }];
  });
}
