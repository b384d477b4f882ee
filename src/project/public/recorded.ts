// Reads back a published puzzle that has left its collection.
import { relative } from "node:path";
import { InputError } from "../../base/errors.ts";
import { ownPartsFor } from "../../family/own.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { withTrueAmounts } from "../collection/wording.ts";
import { readText } from "../disk/read.ts";
import { languageOfPuzzle } from "../languages.ts";
import { publishedFile, recordPublished } from "../published.ts";

function readProved(folder: string, id: string): AnyPuzzle {
  const file = publishedFile(folder, id);
  const text = readText(file);
  try {
    const puzzle = JSON.parse(text) as AnyPuzzle;
    ownPartsFor(puzzle).solver.prove(puzzle);
    if (puzzle.id === id && puzzle.title && puzzle.difficulty.grade) return puzzle;
  } catch {
    // Whatever the damage, the remedy is the same.
  }
  throw new InputError(
    `${relative(folder, file)} is no longer the puzzle that was published, and a printed link may lead to it.`,
    "Bring the file back from git or a backup, or remove it to end the puzzle's page.",
  );
}

/** A puzzle that has left its collection is past `--reword`, so a false clue of an earlier generator is mended here. */
export function readRecorded(folder: string, id: string): AnyPuzzle {
  const recorded = readProved(folder, id);
  const puzzle = withTrueAmounts(recorded, languageOfPuzzle(folder, recorded));
  if (puzzle !== recorded) recordPublished(folder, [puzzle]);
  return puzzle;
}
