// The words that stand in a clue for the answer of an earlier case.
import { names } from "../../puzzle/own-answer.ts";
import { say, type Phrasebook } from "../language/say.ts";
import { splitAtSlots } from "../language/slots.ts";
import { asPrinted, spliced } from "../language/splice.ts";

/** A longer deed would bury the rest of its sentence. */
const LONGEST_DEED = 36;

/** What a question such as "Who took the tiara?" says was done, if that can be said away from its story. */
function deedIn(language: Phrasebook, question: string, avoided: readonly string[]): string | undefined {
  const [before, , after] = splitAtSlots(say(language, "mystery.gap.question"));
  if (!question.startsWith(before) || !question.endsWith(after)) return undefined;
  const deed = question.slice(before.length, question.length - after.length);
  const unclear = [...say(language, "mystery.gap.unclear").split(/\s*[,、]\s*/), ...avoided];
  const isPlain = deed.length <= LONGEST_DEED && /^[\p{L}\p{M} ’'-]+$/u.test(deed);
  return isPlain && !unclear.some((word) => names(deed, word)) ? deed : undefined;
}

/**
 * Such as "whoever took the tiara in case 12". `avoided` are the items of the puzzle that it goes into, which a reader
 * would take for part of the clue.
 */
export function gapWords(language: Phrasebook, question: string, number: number, avoided: readonly string[]): string {
  const [deed, called] = [deedIn(language, question, avoided), say(language, "mystery.case", { number })];
  return say(language, deed === undefined ? "mystery.gap.plain" : "mystery.gap.deed", {
    deed: deed ?? "",
    case: called,
  });
}

/** A sentence with other words in the place of so many characters. */
export const respliced = (text: string, at: number, length: number, words: string): string =>
  asPrinted(spliced([text.slice(0, at), words, text.slice(at + length)].filter(Boolean)));
