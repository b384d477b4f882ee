// A puzzle's address may stand in a sold book, so its page must outlive its place in a collection.
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { AnyPuzzle } from "../puzzle/family.ts";
import { filesIn } from "./disk/content.ts";
import { writeFileWhole } from "./disk/write.ts";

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
