// Changes to a collection's running order. Each checks all that it is given before it writes anything.
import { existsSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { counted, type Reporter } from "../../base/report.ts";
import { copy, samePath } from "../disk/write.ts";
import { keepingThePast } from "../public/past.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { PUZZLE_FILE } from "../collection/folders.ts";
import { logicKey } from "../collection/identity.ts";
import { readAgain } from "../collection/load.ts";
import type { Manifest } from "../collection/manifest.ts";
import { isOurs, type CollectionFolder, type Member } from "../collection/member.ts";
import { readOwn } from "../collection/members.ts";
import { addedLater, asTold, inOrder, orderLineOf, memberAt, regrouped } from "../collection/order.ts";
import { onOneLine } from "../collection/running-order.ts";
import { storeRevision } from "./store.ts";
import { traceOf } from "./taken.ts";

/** A puzzle is given by its number in the book, or by its id. */
export type Arrangement =
  | { kind: "keep" | "sort" }
  | { kind: "move"; puzzle: string; to: number }
  | { kind: "drop"; puzzles: readonly string[] }
  | { kind: "retitle"; puzzle: string; title: string }
  | { kind: "place"; file: string; at?: number };

function inserted(others: readonly Member[], some: readonly Member[], number: number): Member[] {
  if (number > others.length + 1)
    throw new InputError(`There is no number ${number} to put it at.`, `Give a number from 1 to ${others.length + 1}.`);
  return others.toSpliced(number - 1, 0, ...some);
}

/** The puzzles of a file, which is copied to the staged collection unless it is in the collection's folder. */
async function brought(
  folder: string,
  stored: CollectionFolder,
  file: string,
  staged: string,
  reporter: Reporter,
): Promise<Member[]> {
  const path =
    existsSync(resolve(folder, file)) || !existsSync(join(stored.home, file))
      ? resolve(folder, file)
      : join(stored.home, file);
  const there = stored.members.filter((member) => samePath(member.file, basename(path)));
  if (there.length > 0 && existsSync(path) && readFileSync(path).equals(readFileSync(join(stored.home, there[0].file))))
    return there;
  const members = await readOwn(folder, path, stored.language);
  for (const { doubt } of members) if (doubt) reporter.note(doubt);
  if (!PUZZLE_FILE.test(basename(path)))
    throw new InputError(`${file} would not be read as a puzzle.`, "Give it a plain name that ends in .json or .yaml.");
  if (there.length > 0)
    throw new InputError(`${stored.shown} has another file named ${there[0].file}.`, "Rename the one to be placed.");
  copy(path, join(staged, basename(path)), { dereference: true });
  return members;
}

function placed(members: readonly Member[], some: readonly Member[], at: number | undefined): Member[] {
  const others = members.filter(({ file }) => file !== some[0].file);
  const keys = others.map(({ puzzle }) => logicKey(puzzle));
  for (const { puzzle, source } of some)
    if (keys.includes(logicKey(puzzle))) {
      const number = members.indexOf(others[keys.indexOf(logicKey(puzzle))]) + 1;
      throw new InputError(`${source} is the same puzzle as number ${number}.`, "Move that one with --move.");
    }
  const lined = some.map((one) => members.find(({ name }) => name === one.name) ?? one);
  return inserted(others, lined, at ?? others.length + 1);
}

function changed(
  { recipe, story }: CollectionFolder,
  members: readonly Member[],
  change: Exclude<Arrangement, { kind: "place" }>,
): Member[] {
  switch (change.kind) {
    case "keep":
      return [...members];
    case "sort":
      return story ? asTold(story, members) : regrouped(members, recipe?.book);
    case "move": {
      const moved = memberAt(members, change.puzzle);
      return inserted(members.toSpliced(members.indexOf(moved), 1), [moved], change.to);
    }
    case "drop": {
      const dropped = new Set(change.puzzles.map((typed) => memberAt(members, typed)));
      if (dropped.size < members.length) return members.filter((member) => !dropped.has(member));
      throw new InputError(
        `That would drop all of its ${counted(members.length, "puzzle")}.`,
        "To remove a collection, delete its recipe and its folder.",
      );
    }
    case "retitle": {
      const [member, title] = [memberAt(members, change.puzzle), onOneLine(change.title)];
      if (title === "" || title.length > LIMITS.textLength)
        throw new InputError(`The title is ${title === "" ? "empty" : "too long"}.`, "Give a few words.");
      return members.with(members.indexOf(member), { ...member, line: { ...orderLineOf(member), title } });
    }
  }
}

/** The manifest once a running order lists the `members`, but for those that are `removed` and must not be made again. */
export function arranged(stored: CollectionFolder, members: readonly Member[], removed: readonly Member[]): Manifest {
  const { manifest } = stored;
  const present = new Set(stored.members.map(({ name }) => name));
  const own = members.flatMap((member) => (isOurs(member) ? [] : member.name));
  return {
    ...manifest,
    removed: [...manifest.removed, ...removed.map(({ puzzle }) => traceOf(puzzle))],
    listed: [...new Set([...manifest.listed.filter((name) => present.has(name)), ...own])],
  };
}

/** Makes a change, and gives the collection a running order if it has none. Returns how many puzzles that lists. */
export async function arrange(
  workspace: Workspace,
  name: string,
  change: Arrangement,
  reporter: Reporter,
): Promise<number> {
  const stored = await readAgain(workspace, name);
  const [before, staged] = [inOrder(stored), workspace.scratch("puzzles")];
  const after =
    change.kind === "place"
      ? placed(before, await brought(workspace.folder, stored, change.file, staged, reporter), change.at)
      : changed(stored, before, change);
  const names = new Set(after.map((member) => member.name));
  const dropped = before.filter((member) => !names.has(member.name));
  const later = change.kind === "sort" ? [] : addedLater(stored, before).map((member) => member.name);
  const manifest = { ...arranged(stored, [...before, ...after], dropped), later };
  const puzzles = dropped.map((member) => ({ member, number: before.indexOf(member) + 1 }));
  const revision = { staged, manifest, lines: after.map(orderLineOf), leaving: { cause: "drop" as const, puzzles } };
  await keepingThePast(workspace, reporter, () => storeRevision(workspace, stored, revision, reporter));
  return after.length;
}
