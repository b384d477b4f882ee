// A puzzle's address may stand in a sold book, so its page must outlive its place in a collection.
import { existsSync, readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { InputError } from "../base/errors.ts";
import { counted, type Reporter } from "../base/report.ts";
import type { StoredPuzzle } from "../puzzle/stored.ts";
import { proveStored } from "../solve/prove/prove.ts";
import { puzzleFilesIn } from "./collection/manifest.ts";
import { filesIn } from "./disk/content.ts";
import { puzzlesIn } from "./disk/layout.ts";
import { readText } from "./disk/read.ts";
import { publishedUnrecorded } from "./unrecorded.ts";
import { writeFileWhole } from "./disk/write.ts";
import type { Workspace } from "./workspace/workspace.ts";

/** A copy of each published puzzle, on one line. A collection's folder can be removed by hand, with no warning to us. */
export const PUBLISHED = "content/published";

const fileOf = (folder: string, id: string): string => join(folder, PUBLISHED, `${id}.json`);

const publishedIds = (folder: string): string[] =>
  filesIn(join(folder, PUBLISHED), /^[0-9a-f]{12}\.json$/).map((path) => basename(path, ".json"));

function write(folder: string, puzzles: readonly StoredPuzzle[]): void {
  for (const puzzle of puzzles) {
    const [path, text] = [fileOf(folder, puzzle.id), `${JSON.stringify(puzzle)}\n`];
    // Git may have changed the line's end.
    if (!existsSync(path) || readFileSync(path, "utf8").trim() !== text.trim()) writeFileWhole(path, text);
  }
}

/** Once there is a record, it is believed: what the user removes from it does not come back. */
export async function beginRecord(workspace: Workspace): Promise<void> {
  const { folder } = workspace;
  if (!existsSync(join(folder, PUBLISHED))) write(folder, await publishedUnrecorded(workspace));
}

/** Records that the addresses of these puzzles are out in the world. */
export async function recordPublished(workspace: Workspace, puzzles: readonly StoredPuzzle[]): Promise<void> {
  await beginRecord(workspace);
  write(workspace.folder, puzzles);
}

/** What to tell the user of published puzzles that have left. */
export const retirementNote = (count: number): string =>
  count === 1
    ? `1 puzzle that was printed with a QR code or published keeps its page, unlisted. Commit ${PUBLISHED}; removing its file there ends the page.`
    : `${counted(count, "puzzle")} that were printed with a QR code or published keep their pages, unlisted. Commit ${PUBLISHED}; removing a file there ends its page.`;

/** Before a collection's folder is replaced by one with the `staying` ids. */
export async function protectPublished(
  workspace: Workspace,
  name: string,
  staying: readonly string[],
  reporter: Reporter,
): Promise<void> {
  await beginRecord(workspace);
  const [present, stays] = [new Set(puzzleFilesIn(join(puzzlesIn(workspace.folder), name))), new Set(staying)];
  const leaving = publishedIds(workspace.folder).filter((id) => present.has(`${id}.json`) && !stays.has(id));
  if (leaving.length > 0) reporter.note(`${name}: ${retirementNote(leaving.length)}`);
}

/** A published puzzle that no collection has any more. */
export interface Retired {
  puzzle: StoredPuzzle;
  file: string;
}

function readRetired(folder: string, id: string): Retired {
  const file = fileOf(folder, id);
  const text = readText(file);
  try {
    const puzzle = JSON.parse(text) as StoredPuzzle;
    proveStored(puzzle);
    if (puzzle.id === id && puzzle.title && puzzle.difficulty.grade) return { puzzle, file };
  } catch {
    // Whatever the damage, the remedy is the same.
  }
  throw new InputError(
    `${relative(folder, file)} is no longer the puzzle that was published, and a printed link may lead to it.`,
    "Bring the file back from git or a backup, or remove it to end the puzzle's page.",
  );
}

export function retiredPuzzles(folder: string, listed: ReadonlySet<string>): Retired[] {
  return publishedIds(folder)
    .filter((id) => !listed.has(id))
    .map((id) => readRetired(folder, id));
}
