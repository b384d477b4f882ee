import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { InputError } from "../../base/errors.ts";
import { WORK_FOLDER } from "../disk/layout.ts";
import { codeOf } from "../disk/system-error.ts";
import { copy, followed, remove, rename, writeFileWhole } from "../disk/write.ts";

const journalOf = (folder: string): string => join(folder, WORK_FOLDER, "swaps");
const beside = (target: string, which: "old" | "new"): string =>
  join(dirname(target), `.${basename(target)}.zebrapress-${which}`);

function move(from: string, to: string): void {
  try {
    rename(from, to);
  } catch (error) {
    if (codeOf(error) !== "EXDEV") throw error;
    copy(from, to, { verbatimSymlinks: true });
    remove(from);
  }
}

/** Leaves one whole folder at the target, wherever a swap stopped. */
function settle(target: string): void {
  const [old, incoming] = [beside(target, "old"), beside(target, "new")];
  if (existsSync(old) && !existsSync(target)) rename(old, target);
  remove(incoming);
  if (!existsSync(old)) return;
  // Under its own name, a half-removed folder could later be taken for the whole one.
  rename(old, incoming);
  remove(incoming);
}

/** A mounted folder cannot be renamed, so its entries are exchanged once the new ones are all on its disk. */
function refill(staged: string, target: string): void {
  const incoming = join(target, ".zebrapress-new");
  remove(incoming);
  try {
    move(staged, incoming);
    for (const name of readdirSync(target)) if (name !== basename(incoming)) remove(join(target, name));
    for (const name of readdirSync(incoming)) rename(join(incoming, name), join(target, name));
  } finally {
    remove(incoming);
  }
}

function journalled(folder: string, target: string, swap: () => void): void {
  const entry = join(journalOf(folder), randomUUID());
  writeFileWhole(entry, relative(folder, target));
  try {
    settle(target);
    swap();
  } finally {
    settle(target);
    remove(entry);
  }
}

/** Puts a finished folder in the target's place, so that the target is the old folder or the new one, whole. */
export function replaceFolder({ folder }: { folder: string }, staged: string, path: string): void {
  const target = followed(path);
  if (statSync(target, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new InputError(`${path} is a file, but a folder is to go there.`, "Move the file, or name another folder.");
  mkdirSync(dirname(target), { recursive: true });
  journalled(folder, target, () => {
    const incoming = beside(target, "new");
    move(staged, incoming);
    try {
      if (existsSync(target)) rename(target, beside(target, "old"));
    } catch (error) {
      if (codeOf(error) !== "EBUSY" && codeOf(error) !== "EXDEV") throw error;
      return refill(incoming, target);
    }
    rename(incoming, target);
  });
}

/** Settles the swaps that a killed run left half done. */
export function recoverSwaps(folder: string): void {
  const journal = journalOf(folder);
  if (!existsSync(journal)) return;
  for (const name of readdirSync(journal))
    if (!name.startsWith(".")) settle(resolve(folder, readFileSync(join(journal, name), "utf8")));
  remove(journal);
}
