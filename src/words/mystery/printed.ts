// Carried and ciphered clues as paper has them, where nothing can be filled in or decoded for the reader.
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { cipherOf, shownText } from "../../puzzle/mystery/cipher.ts";
import { gapAt, needsOf } from "../../puzzle/mystery/mystery.ts";
import { say, type Phrasebook } from "../language/say.ts";

type WordedClue = AnyPuzzle["clues"][number];

/** It has one length, so that it says nothing of the name. */
const NAME_BLANK = "_".repeat(20);

function withBlank({ text, gap }: WordedClue, phrasebook: Phrasebook): string {
  const at = gap ? gapAt(text, gap.words) : -1;
  const end = at < 0 ? text.length : at + gap!.words.length;
  return say(phrasebook, "book.mystery.carried", { words: text.slice(0, end), blank: NAME_BLANK }) + text.slice(end);
}

function printedClue(clue: WordedClue, phrasebook: Phrasebook, alone: boolean): WordedClue {
  const cipher = cipherOf(clue);
  const text = clue.from ? withBlank({ ...clue, text: shownText(clue) }, phrasebook) : shownText(clue);
  if (!cipher) return { ...clue, text, cipher };
  const [name, rule] = (["name", "rule"] as const).map((key) => say(phrasebook, `mystery.ciphers.${cipher}.${key}`));
  return {
    ...clue,
    text: say(phrasebook, `book.mystery.${alone ? "ciphered-alone" : "ciphered"}`, { name, rule, text }),
  };
}

/** Whether every clue is in plain words, and needs no other puzzle. */
export const readsPlainly = ({ clues }: AnyPuzzle): boolean => !clues.some((clue) => clue.from ?? cipherOf(clue));

/** The puzzle with its clues as they are printed. One that goes out `alone` has no guide, so it explains them. */
export function asPrinted<Puzzle extends AnyPuzzle>(puzzle: Puzzle, phrasebook: Phrasebook, alone: boolean): Puzzle {
  if (!puzzle.clues.some(({ from, cipher }) => from ?? cipher)) return puzzle;
  const needs = alone && needsOf(puzzle).length > 0 ? say(phrasebook, "book.mystery.needs") : "";
  return {
    ...puzzle,
    intro: [puzzle.intro, needs].filter(Boolean).join(say(phrasebook, "steps.space")),
    clues: puzzle.clues.map((clue) => printedClue(clue, phrasebook, alone)),
  };
}

/** A sentence for each ciphered clue, with its plain words. */
export const decipheredClues = ({ clues }: AnyPuzzle, phrasebook: Phrasebook): string[] =>
  clues.flatMap((clue, index) =>
    cipherOf(clue) ? say(phrasebook, "book.mystery.deciphered", { number: index + 1, text: clue.text }) : [],
  );

/** What a key says of the clues that were not printed plainly. It does not say which case gave which name. */
export function unveiledClues(puzzle: AnyPuzzle, phrasebook: Phrasebook): string[] {
  const names = puzzle.clues
    .flatMap(({ gap }, index) =>
      gap ? say(phrasebook, "book.mystery.blank", { name: gap.item, number: index + 1 }) : [],
    )
    .join(say(phrasebook, "book.facts.between"));
  return [
    ...(names ? [say(phrasebook, "book.mystery.blanks", { names })] : []),
    ...decipheredClues(puzzle, phrasebook),
  ];
}

/** A puzzle as it is printed to go out alone, with what its key would say after its story's ending. */
export function printedAlone<Puzzle extends AnyPuzzle>(puzzle: Puzzle, phrasebook: Phrasebook): Puzzle {
  const [printed, unveiled] = [asPrinted(puzzle, phrasebook, true), unveiledClues(puzzle, phrasebook)];
  if (unveiled.length === 0) return printed;
  return { ...printed, answer: [puzzle.answer ?? [], unveiled].flat().join(say(phrasebook, "steps.space")) };
}
