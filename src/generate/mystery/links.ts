// Ties a clue to the earlier case whose answer it names, and unties it. Logic and ids stay as they are.
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { gapAt } from "../../puzzle/mystery/mystery.ts";
import { names } from "../../puzzle/own-answer.ts";
import type { Outline } from "../../puzzle/outline.ts";
import type { Phrasebook } from "../../words/language/say.ts";
import { gapWords, respliced } from "../../words/mystery/gap.ts";
import { defined } from "../../base/defined.ts";

export type AnyClue = AnyPuzzle["clues"][number];

/** An earlier case, as a clue refers to it. */
export interface Source {
  readonly id: string;
  readonly number: number;
  readonly question: string;
  readonly answer: string;
}

const WORDED = ["text", "from", "gap", "cipher", "kind"];

/** Whether a clue's logic names an item. A grid writes it after its category and a colon. */
export function speaksOf(logic: unknown, item: string): boolean {
  if (typeof logic === "string") return logic === item || logic.slice(logic.indexOf(":") + 1) === item;
  if (typeof logic !== "object" || logic === null) return false;
  return Object.entries(logic).some(([key, value]) => !WORDED.includes(key) && speaksOf(value, item));
}

/** The clue with the source's label in the place of its answer's name, if its sentence then keeps the secret. */
export function tied(
  puzzle: AnyPuzzle,
  outline: Outline,
  clue: AnyClue,
  { id, number, question, answer }: Source,
  language: Phrasebook,
): AnyClue | undefined {
  const [suspects, said] = [outline.reply(puzzle)?.choices ?? [], outline.mention(puzzle, answer)];
  const isAlone = suspects.every((suspect) => speaksOf(clue, suspect) === (suspect === answer));
  const at = gapAt(clue.text, said);
  // Joined facts and statements have more to say of their subject, and a cipher would hide the case's number.
  if (!isAlone || at < 0 || clue.from || clue.cipher || ["all", "says"].includes(clue.kind)) return undefined;
  const items = outline.lists(puzzle).flatMap((list) => list.items);
  const words = gapWords(language, question, number, [...items, ...suspects.flatMap((name) => name.split(" "))]);
  const text = respliced(clue.text, at, said.length, words);
  return names(text, answer) ? undefined : { ...clue, text, from: id, gap: { words, item: answer } };
}

/** The clue with its name back in its gap. Nothing, if the gap's words are no longer in its sentence. */
export function untied(puzzle: AnyPuzzle, outline: Outline, clue: AnyClue): AnyClue | undefined {
  const { text, gap } = clue;
  const at = gap ? gapAt(text, gap.words) : -1;
  if (!gap || at < 0) return undefined;
  const plain = respliced(text, at, gap.words.length, outline.mention(puzzle, gap.item));
  return defined({ ...clue, text: plain, from: undefined, gap: undefined });
}

const LAST_NUMBER = /\d+(?!.*\d)/s;
export const wholeNumber = (number: number | string): RegExp => new RegExp(`(?<!\\d)${number}(?!\\d)`, "g");

/** The clue with its case's present number. A sentence that the user has rewritten follows if it has the old one once. */
export function renumbered(clue: AnyClue, { id, number }: Source): AnyClue {
  const { text, gap } = clue;
  const was = gap?.words.match(LAST_NUMBER)?.[0];
  if (!gap || was === undefined) return { ...clue, from: id };
  const [words, at] = [gap.words.replace(LAST_NUMBER, `${number}`), gapAt(text, gap.words)];
  if (at < 0 && text.match(wholeNumber(was))?.length !== 1) return { ...clue, from: id };
  const end = at + gap.words.length;
  const now =
    at < 0
      ? text.replace(wholeNumber(was), `${number}`)
      : text.slice(0, end).replace(LAST_NUMBER, `${number}`) + text.slice(end);
  return { ...clue, text: now, from: id, gap: { ...gap, words } };
}
