// A puzzle's address may stand in a sold book, so its page must outlive its place in a collection.
import { existsSync, readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { InputError } from "../base/errors.ts";
import { ownPartsFor } from "../family/own.ts";
import type { AnyPuzzle } from "../puzzle/family.ts";
import { withTrueAmounts } from "./collection/wording.ts";
import { filesIn } from "./disk/content.ts";
import { readText } from "./disk/read.ts";
import { writeFileWhole } from "./disk/write.ts";
import { languageOfPuzzle } from "./languages.ts";

/** A copy of each published puzzle, on one line. A collection's folder can be removed by hand, with no warning to us. */
export const PUBLISHED = "content/published";

export const publishedFile = (folder: string, id: string): string => join(folder, PUBLISHED, `${id}.json`);

export const publishedIds = (folder: string): string[] =>
  filesIn(join(folder, PUBLISHED), /^[0-9a-f]{12}\.json$/).map((path) => basename(path, ".json"));

/** Records that the addresses of these puzzles are out in the world. */
export function recordPublished(folder: string, puzzles: readonly AnyPuzzle[]): void {
  for (const puzzle of puzzles) {
    const [path, text] = [publishedFile(folder, puzzle.id), `${JSON.stringify(puzzle)}\n`];
    // Git may have changed the line's end.
    if (!existsSync(path) || readFileSync(path, "utf8").trim() !== text.trim()) writeFileWhole(path, text);
  }
}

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
