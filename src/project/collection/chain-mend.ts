// Brings the clues that carry answers in line with the book as it now stands.
import { replyOf } from "../../family/mystery.ts";
import { renumbered, speaksOf, tied, untied, type AnyClue, type Source } from "../../generate/mystery/links.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import type { Phrasebook } from "../../words/language/say.ts";
import type { Member } from "./member.ts";
import { outlineOf } from "../../family/outlines.ts";

/** A puzzle's place, by its id or by the name that it had before an edit changed its id. -1 if it is not there. */
export const placeOf = (members: readonly Member[], typed: string): number =>
  members.findIndex(({ name, puzzle }) => name === typed || puzzle.id === typed);

export function sourceAt(members: readonly Member[], place: number): Source | undefined {
  const puzzle = place < 0 ? undefined : members[place].puzzle;
  const answer = puzzle && replyOf(puzzle)?.answer;
  return answer === undefined ? undefined : { id: puzzle!.id, number: place + 1, question: puzzle!.question, answer };
}

/**
 * The puzzle at a place, with its sentences naming their cases by their present numbers. In a mystery, `needs` has the
 * places of the cases that it must need. A clue whose case is not among them then names its suspect outright, and a
 * case that no clue needs takes the first clue about its culprit. What cannot be mended is left for the proof to refuse.
 */
export function mendedAt(
  members: readonly Member[],
  place: number,
  needs: readonly number[] | undefined,
  language: Phrasebook,
): AnyPuzzle {
  const { puzzle } = members[place];
  const outline = outlineOf(puzzle);
  const clues = puzzle.clues.map((clue): AnyClue => {
    if (clue.from === undefined) return clue;
    const source = sourceAt(members, placeOf(members, clue.from));
    const holds = source && speaksOf(clue, source.answer) && (needs?.includes(source.number - 1) ?? true);
    if (!holds) return (needs && untied(puzzle, outline, clue)) ?? clue;
    return renumbered({ ...clue, ...(clue.gap && { gap: { ...clue.gap, item: source.answer } }) }, source);
  });
  for (const source of (needs ?? []).flatMap((one) => sourceAt(members, one) ?? [])) {
    if (clues.some(({ from }) => from === source.id)) continue;
    const offers = clues.map((clue) => tied(puzzle, outline, clue, source, language));
    const index = offers.findIndex(Boolean);
    if (index >= 0) clues[index] = offers[index]!;
  }
  return JSON.stringify(clues) === JSON.stringify(puzzle.clues) ? puzzle : ({ ...puzzle, clues } as AnyPuzzle);
}
