// A mystery's hints and answers. They are shuffled and name no case, so whatever the eye falls on beside one says nothing.
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { say } from "../../words/language/say.ts";
import { phrase } from "../page/layout.ts";
import type { Alias } from "../parts/book-puzzle.ts";
import type { NumberedPiece } from "../manuscript.ts";
import type { BookLayout } from "../part.ts";

/** In the order of their labels. Those of a book that is no mystery stay as they are. */
export const inLabelOrder = (puzzles: readonly NumberedPiece[]): NumberedPiece[] =>
  puzzles.toSorted(({ alias: a }, { alias: b }) =>
    a && b ? Number(a.label > b.label) - Number(a.label < b.label) : 0,
  );

/** A key has pictures, a shaded row and the culprit in bold, which are all taken in at a glance. This one has none. */
export const withoutVerdict = (layout: BookLayout, puzzle: AnyPuzzle, answer: string | undefined): AnyPuzzle => ({
  ...layout.paperOf(puzzle).keepingPictures(puzzle, new Set()),
  ...{ culprit: undefined, asks: undefined, question: "", answer },
});

/** The culprit's number stands for their name, and for the story's ending, which would tell whose answer this is. */
export const veiled = (layout: BookLayout, puzzle: AnyPuzzle, { check }: Alias): AnyPuzzle =>
  withoutVerdict(layout, puzzle, check && phrase(layout, "mystery.code", { code: String(check.code) }));

export function shuffledLede(
  layout: BookLayout,
  name: "hints" | "stronger" | "strongest" | "solutions" | "answers",
): string {
  const own = phrase(layout, name === "solutions" ? "solutions.lede" : `mystery.ledes.${name}`);
  return own + say(layout.language, "steps.space") + phrase(layout, "mystery.ledes.shuffled");
}
