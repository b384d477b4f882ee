// The answers of a mystery's cases, of whichever family. It is safe in a browser.
import type { AnyPuzzle } from "../puzzle/family.ts";
import type { Reply } from "../puzzle/mystery/check.ts";
import { outlineOf } from "./outlines.ts";

/** A puzzle's culprit among its suspects, or else the reply to its question. Every case of a mystery has one. */
export const replyOf = (puzzle: AnyPuzzle): Reply | undefined => outlineOf(puzzle).reply(puzzle);
