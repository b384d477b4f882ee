import { filePartFor } from "../../family/own.ts";
import type { AnyPuzzleFile } from "../../puzzle/family.ts";
import { entryOf, openDocuments, type PuzzleEntry } from "./puzzle-documents.ts";

/** Every puzzle in a file, of any family, checked as it is asked for. */
export function* openPuzzles(path: string): Generator<PuzzleEntry> {
  for (const typed of openDocuments(path)) yield entryOf(typed, filePartFor(typed.document.value));
}

export const readPuzzles = (path: string): AnyPuzzleFile[] => Array.from(openPuzzles(path), ({ file }) => file);
