// Changes to a collection's running order. Each checks all that it is given before it writes anything.
import { existsSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { counted, type Reporter } from "../../base/report.ts";
import { byChapter } from "../../book/chapters.ts";
import { GENERATOR } from "../../generate/version.ts";
import { PUZZLE_FILE } from "./manifest.ts";
import { copy, samePath } from "../disk/write.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { keyOf } from "./identity.ts";
import { easiestFirst, inRunningOrder, lineOf, readOwn, readHoldings, type Member, type Holdings } from "./members.ts";
import { NEW_RUNNING_ORDER, onOneLine } from "./running-order.ts";
import { ledgerOf, storeCollection } from "./store.ts";

/** A puzzle is given by its number in the book, or by its id. */
export type Change =
  | { kind: "keep" | "sort" }
  | { kind: "move"; puzzle: string; to: number }
  | { kind: "drop"; puzzles: readonly string[] }
  | { kind: "retitle"; puzzle: string; title: string }
  | { kind: "place"; file: string; at?: number };

export function memberAt(members: readonly Member[], typed: string): Member {
  const named = members.find(({ name, puzzle }) => [name, puzzle.id].includes(typed.normalize("NFC")));
  const member = named ?? (/^\d+$/.test(typed) ? members[Number(typed) - 1] : undefined);
  if (member) return member;
  throw new InputError(
    `The collection has no puzzle "${typed.slice(0, 80)}".`,
    `Give a number from 1 to ${members.length}, or an id. \`zebrapress list puzzles\` shows both.`,
  );
}

function inserted(others: readonly Member[], some: readonly Member[], number: number): Member[] {
  if (number > others.length + 1)
    throw new InputError(`There is no number ${number} to put it at.`, `Give a number from 1 to ${others.length + 1}.`);
  return others.toSpliced(number - 1, 0, ...some);
}

/** The puzzles of a file, which is copied to the staged collection unless it is in the collection's folder. */
async function brought(
  folder: string,
  holdings: Holdings,
  file: string,
  staged: string,
  reporter: Reporter,
): Promise<Member[]> {
  const path =
    existsSync(resolve(folder, file)) || !existsSync(join(holdings.home, file))
      ? resolve(folder, file)
      : join(holdings.home, file);
  const there = holdings.members.filter((member) => samePath(member.file, basename(path)));
  if (
    there.length > 0 &&
    existsSync(path) &&
    readFileSync(path).equals(readFileSync(join(holdings.home, there[0].file)))
  )
    return there;
  const members = await readOwn(folder, path, holdings.language, reporter);
  if (!PUZZLE_FILE.test(basename(path)))
    throw new InputError(`${file} would not be read as a puzzle.`, "Give it a plain name that ends in .json or .yaml.");
  if (there.length > 0)
    throw new InputError(`${holdings.shown} has another file named ${there[0].file}.`, "Rename the one to be placed.");
  copy(path, join(staged, basename(path)), { dereference: true });
  return members;
}

function placed(members: readonly Member[], some: readonly Member[], at: number | undefined): Member[] {
  const others = members.filter(({ file }) => file !== some[0].file);
  const keys = others.map(({ puzzle }) => keyOf(puzzle));
  for (const { puzzle, source } of some)
    if (keys.includes(keyOf(puzzle))) {
      const number = members.indexOf(others[keys.indexOf(keyOf(puzzle))]) + 1;
      throw new InputError(`${source} is the same puzzle as number ${number}.`, "Move that one with --move.");
    }
  const lined = some.map((one) => members.find(({ name }) => name === one.name) ?? one);
  return inserted(others, lined, at ?? others.length + 1);
}

function changed({ book }: Holdings, members: readonly Member[], change: Exclude<Change, { kind: "place" }>): Member[] {
  switch (change.kind) {
    case "keep":
      return [...members];
    case "sort":
      return byChapter(members.toSorted(easiestFirst), book);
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
      return members.with(members.indexOf(member), { ...member, line: { ...lineOf(member), title } });
    }
  }
}

/** Makes a change, and gives the collection a running order if it has none. Returns how many puzzles that lists. */
export async function arrange(workspace: Workspace, name: string, change: Change, reporter: Reporter): Promise<number> {
  const holdings = await readHoldings(workspace.folder, name);
  const [before, staged] = [inRunningOrder(holdings), workspace.scratch("puzzles")];
  const after =
    change.kind === "place"
      ? placed(before, await brought(workspace.folder, holdings, change.file, staged, reporter), change.at)
      : changed(holdings, before, change);
  const names = new Set(after.map((member) => member.name));
  const dropped = before.filter((member) => !names.has(member.name));
  const runningOrder = { ...(holdings.runningOrder ?? NEW_RUNNING_ORDER), lines: after.map(lineOf) };
  const made = { format: 1 as const, generator: GENERATOR, settings: {}, ...holdings.manifest, files: {} };
  await storeCollection(
    workspace,
    { name, staged, made },
    { ...ledgerOf(holdings, after, dropped), runningOrder },
    reporter,
  );
  return after.length;
}
