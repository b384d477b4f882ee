import { silent } from "../../src/base/report.ts";
import { arrange, type Change } from "../../src/project/collection/arrange.ts";
import { loadCollection } from "../../src/project/collection/load.ts";
import type { Collection } from "../../src/project/collection/collection.ts";
import { makePuzzles, type PuzzlesOptions } from "../../src/project/collection/make.ts";
import { replacePuzzles } from "../../src/project/collection/replace.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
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

export const change = (folder: string, what: Change, name = "club"): Promise<unknown> =>
  withWorkspace(folder, (workspace) => arrange(workspace, name, what, silent));

export const replace = (folder: string, puzzles: string[], name = "club"): Promise<unknown> =>
  withWorkspace(folder, (workspace) => replacePuzzles(workspace, name, puzzles, { jobs: 1 }, silent));
