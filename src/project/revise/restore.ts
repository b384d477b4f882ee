// Brings back what one command took out of a collection. Whatever took its place is kept in its turn.
import { relative } from "node:path";
import { InputError } from "../../base/errors.ts";
import type { Reporter } from "../../base/report.ts";
import { keepingThePast } from "../public/past.ts";
import { settingsOf } from "../recipe.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { isStillKept, keptFolder, readHistory, stageKept, type Departure, type Leaving } from "../collection/kept.ts";
import { readAgain } from "../collection/load.ts";
import type { CollectionFolder } from "../collection/member.ts";
import { inOrder, orderLineOf } from "../collection/order.ts";
import { PUZZLE_FILE } from "../collection/folders.ts";
import { storeRevision, type Revision } from "./store.ts";

function somePuzzles(folder: string, stored: CollectionFolder, { cause, files }: Departure, staged: string): Revision {
  const { name, manifest, runningOrder } = stored;
  const members = inOrder(stored);
  const at = (file: string | undefined): number => members.findIndex((member) => member.file === file);
  const coming = files.filter((one) => one.successor === one.file || !members.some(({ name }) => name === one.name));
  if (coming.length === 0) throw new InputError(`${name} has all of those puzzles already.`, "Nothing was changed.");
  const [lines, later] = [members.map(orderLineOf), new Set(manifest.later)];
  const puzzles: NonNullable<Leaving["puzzles"]>[number][] = [];
  for (const { file, name, title, successor } of coming) {
    const place = at(successor);
    if (place < 0) continue;
    puzzles.push({ member: members[place], number: place + 1, successor: file });
    lines[place] = { name, title, above: lines[place].above };
    if (later.has(members[place].name)) later.add(name);
  }
  const inserted = coming.filter(({ successor }) => at(successor) < 0);
  for (const { name, title, number = Infinity } of inserted) lines.splice(number - 1, 0, { name, title });
  const numbered = manifest.numbered && { ...manifest.numbered, names: lines.map((line) => line.name) };
  return {
    staged,
    manifest: {
      ...manifest,
      count: manifest.count + (cause === "count" ? inserted.length : 0),
      numbered,
      later: [...later],
      files: { ...manifest.files, ...stageKept(folder, name, coming, staged) },
    },
    lines: runningOrder && lines,
    leaving: { cause: "restore", puzzles },
  };
}

/** The file that has a puzzle's place now, since the one that took it may have been replaced in its turn. */
function heirOf({ members }: CollectionFolder, since: readonly Departure[], file?: string): string | undefined {
  if (members.some((member) => member.file === file)) return file;
  return since
    .flatMap(({ files }) => files)
    .reduce((heir, left) => (left.file === heir ? (left.successor ?? heir) : heir), file);
}

function wholeCollection(folder: string, stored: CollectionFolder, departure: Departure, staged: string): Revision {
  const { name, recipe } = stored;
  stageKept(folder, name, departure.files, staged);
  // The recipe's seed and count stop being newly typed, or the next run would take the puzzles out again.
  const now = { recipe: recipe ? settingsOf(recipe) : departure.manifest!.recipe };
  return { staged, manifest: { ...departure.manifest!, ...now }, leaving: { cause: "restore" } };
}

/** `number` is a departure's place in the history, from 1. Left out, the latest. Returns how many puzzles came back. */
export async function restore(
  workspace: Workspace,
  name: string,
  number: number | undefined,
  reporter: Reporter,
): Promise<number> {
  const { folder } = workspace;
  const [stored, history] = [await readAgain(workspace, name), readHistory(folder, name)];
  const found = history[(number ?? history.length) - 1];
  if (!found)
    throw history.length === 0
      ? new InputError(`Nothing has left "${name}".`, "`zebrapress arrange --place` takes in any puzzle file.")
      : new InputError(`"${name}" has no change ${number}.`, "`zebrapress restore --list` shows them.");
  const since = history.slice(number ?? history.length);
  const files = found.files
    .filter((one) => isStillKept(folder, stored, one))
    .map((one) => ({ ...one, successor: heirOf(stored, since, one.successor) }));
  const departure = { ...found, files };
  if (departure.files.length === 0)
    throw new InputError(
      `Those puzzles are no longer in ${relative(folder, keptFolder(folder, name))}.`,
      "Bring that folder back from git or a backup.",
    );
  const revise = departure.manifest ? wholeCollection : somePuzzles;
  await keepingThePast(workspace, reporter, () =>
    storeRevision(workspace, stored, revise(folder, stored, departure, workspace.scratch("puzzles")), reporter),
  );
  return departure.files.filter(({ file }) => PUZZLE_FILE.test(file)).length;
}
