import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { silent } from "../../src/base/report.ts";
import { arrange, type Arrangement } from "../../src/project/revise/arrange.ts";
import { loadCollection } from "../../src/project/collection/load.ts";
import type { Collection } from "../../src/project/collection/collection.ts";
import { makePuzzles, type PuzzlesOptions } from "../../src/project/revise/make.ts";
import { replacePuzzles } from "../../src/project/revise/replace.ts";
import { restore } from "../../src/project/revise/restore.ts";
import { rewordCollection } from "../../src/project/revise/reword.ts";
import { recordBook } from "../../src/project/public/past.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { recording } from "./folders.ts";

/** A puzzle as a user would type it. */
export const OWN = `
categories:
  - { name: House, items: [1, 2, 3] }
  - { name: Pet, items: [cat, dog, fish] }
clues:
  - { kind: same, items: [dog, 1] }
  - { kind: offset, items: [cat, fish], by: 1 }
`;

/** Runs `puzzles`, and returns its notes. */
export async function make(folder: string, options: PuzzlesOptions = {}): Promise<string[]> {
  const reporter = recording();
  await makePuzzles(folder, { jobs: 1, ...options }, reporter);
  return reporter.notes;
}

export const load = (folder: string, name = "club", reporter = silent): Promise<Collection> =>
  withWorkspace(folder, (workspace) => loadCollection(workspace, name, reporter));

export const idsIn = async (folder: string, name = "club"): Promise<string[]> =>
  (await load(folder, name)).puzzles.map(({ id }) => id);

export const change = (folder: string, what: Arrangement, name = "club"): Promise<unknown> =>
  withWorkspace(folder, (workspace) => arrange(workspace, name, what, silent));

export const replace = (folder: string, puzzles: string[], name = "club"): Promise<unknown> =>
  withWorkspace(folder, (workspace) => replacePuzzles(workspace, name, puzzles, { jobs: 1 }, silent));

export const bringBack = (folder: string, number?: number, name = "club"): Promise<unknown> =>
  withWorkspace(folder, (workspace) => restore(workspace, name, number, silent));

/** Runs `puzzles --reword`, and returns its notes. */
export async function reword(folder: string, name = "club"): Promise<string[]> {
  const reporter = recording();
  await withWorkspace(folder, (workspace) => rewordCollection(workspace, name, reporter));
  return reporter.notes;
}

/** Leaves what printing the collection's book would record. */
export const printed = (folder: string, name = "club", how = {}): Promise<void> =>
  withWorkspace(folder, async (workspace) => recordBook(workspace, await loadCollection(workspace, name), how));

export function editPuzzle(folder: string, id: string, edit: (puzzle: StoredPuzzle) => unknown, name = "club"): void {
  const path = join(folder, "content/puzzles", name, `${id}.json`);
  const puzzle = JSON.parse(readFileSync(path, "utf8"));
  edit(puzzle);
  writeFileSync(path, JSON.stringify(puzzle));
}
