// The answers of a mystery's cases, of whichever family. It is safe in a browser.
import type { AnyPuzzle } from "../puzzle/family.ts";
import { checkFor, type ChapterCheck, type Reply } from "../puzzle/mystery/check.ts";
import { casesOf, type MysteryChapter } from "../puzzle/mystery/mystery.ts";
import { outlineOf } from "./outlines.ts";

/** A puzzle's culprit among its suspects, or else the reply to its question. Every case of a mystery has one. */
export const replyOf = (puzzle: AnyPuzzle): Reply | undefined => outlineOf(puzzle).reply(puzzle);

/** It covers the chapter's closing case too. */
export const chapterCheck = (chapter: Pick<MysteryChapter, "cases">, puzzles: readonly AnyPuzzle[]): ChapterCheck =>
  checkFor(casesOf(chapter, puzzles).map((puzzle) => ({ id: puzzle.id, ...replyOf(puzzle)! })));
