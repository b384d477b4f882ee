import { randomUUID } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { WORK_FOLDER } from "../disk/layout.ts";
import { codeOf } from "../disk/system-error.ts";
import { InputError } from "../../base/errors.ts";
import { isRunning } from "./lock.ts";
import type { Workspace } from "./workspace.ts";

/** Removes a file or folder if it is there. The retries are for Windows, where scanners hold new files open. */
export const remove = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 5 });

/** Where a link leads, so that we replace what it points at and the link stays. */
const followed = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));

const swept = new Set<string>();

/** Removes the half-written files that killed runs left in a folder. */
function sweep(parent: string): void {
  if (swept.has(parent)) return;
  swept.add(parent);
  for (const name of readdirSync(parent)) {
    const pid = /^\.zebrapress-(\d+)\.part$/.exec(name)?.[1];
    if (pid !== undefined && !isRunning(Number(pid))) rmSync(join(parent, name), { force: true });
  }
}

/** Writes a file, and the folders above it, so that it is the old one or the new one whatever happens. */
export function writeFileWhole(path: string, data: string | Uint8Array): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A pipe or a device, such as /dev/stdout, must not be replaced; a folder fails here by name.
  if (existing && !existing.isFile()) return writeFileSync(path, data);
  const target = followed(path);
  mkdirSync(dirname(target), { recursive: true });
  sweep(dirname(target));
  const part = join(dirname(target), `.zebrapress-${process.pid}.part`);
  try {
    writeFileSync(part, data, { mode: existing?.mode });
    renameSync(part, target);
  } catch (error) {
    rmSync(part, { force: true });
    throw Object.assign(error as Error, { path, dest: undefined });
  }
}

const journalOf = (folder: string): string => join(folder, WORK_FOLDER, "swaps");
const beside = (target: string, which: "old" | "new"): string =>
  join(dirname(target), `.${basename(target)}.zebrapress-${which}`);

function move(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (codeOf(error) !== "EXDEV") throw error;
    cpSync(from, to, { recursive: true, verbatimSymlinks: true });
    remove(from);
  }
}

/** Leaves one whole folder at the target, wherever a swap stopped. */
function settle(target: string): void {
  const [old, incoming] = [beside(target, "old"), beside(target, "new")];
  if (existsSync(old) && !existsSync(target)) renameSync(old, target);
  remove(incoming);
  if (!existsSync(old)) return;
  // Under its own name, a half-removed folder could later be taken for the whole one.
  renameSync(old, incoming);
  remove(incoming);
}

/** A mounted folder cannot be renamed, so its entries are exchanged once the new ones are all on its disk. */
function refill(staged: string, target: string): void {
  const incoming = join(target, ".zebrapress-new");
  remove(incoming);
  try {
    move(staged, incoming);
    for (const name of readdirSync(target)) if (name !== basename(incoming)) remove(join(target, name));
    for (const name of readdirSync(incoming)) renameSync(join(incoming, name), join(target, name));
  } finally {
    remove(incoming);
  }
}

function journalled(workspace: Workspace, target: string, swap: () => void): void {
  const entry = join(journalOf(workspace.folder), randomUUID());
  writeFileWhole(entry, relative(workspace.folder, target));
  try {
    settle(target);
    swap();
  } finally {
    settle(target);
    remove(entry);
  }
}

/** Puts a finished folder in the target's place, so that the target is the old folder or the new one, whole. */
export function replaceFolder(workspace: Workspace, staged: string, path: string): void {
  const target = followed(path);
  if (statSync(target, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new InputError(`${path} is a file, but a folder is to go there.`, "Move the file, or name another folder.");
  mkdirSync(dirname(target), { recursive: true });
  journalled(workspace, target, () => {
    const incoming = beside(target, "new");
    move(staged, incoming);
    try {
      if (existsSync(target)) renameSync(target, beside(target, "old"));
    } catch (error) {
      if (codeOf(error) !== "EBUSY" && codeOf(error) !== "EXDEV") throw error;
      return refill(incoming, target);
    }
    renameSync(incoming, target);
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
