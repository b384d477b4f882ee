// The names of the hidden folders tell how far a swap got, so a killed one is finished with no other record.
import { existsSync, lstatSync, mkdirSync, readdirSync, readlinkSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../../base/errors.ts";
import { keptIn, puzzlesIn } from "../disk/layout.ts";
import { codeOf } from "../disk/system-error.ts";
import { checkMayWrite, copy, followed, remove, rename } from "../disk/write.ts";

const beside = (target: string, stage: "old" | "new"): string =>
  join(dirname(target), `.${basename(target)}.zebrapress-${stage}`);

/** Within a mounted folder: the new entries as they arrive, once all are there, and once the old ones are gone. */
const WITHIN = [".zebrapress-new", ".zebrapress-whole", ".zebrapress-alone"];

const namesIn = (path: string): string[] =>
  statSync(path, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(path) : [];

function move(from: string, to: string): void {
  try {
    rename(from, to);
  } catch (error) {
    if (codeOf(error) !== "EXDEV") throw error;
    copy(from, to, { verbatimSymlinks: true });
    remove(from);
  }
}

/** A mounted folder cannot be renamed, so its entries are exchanged once the new ones are all on its disk. */
function finishRefill(target: string): void {
  const [arriving, whole, alone] = WITHIN.map((name) => join(target, name));
  if (existsSync(arriving)) remove(arriving);
  if (existsSync(whole)) {
    for (const name of readdirSync(target)) if (!WITHIN.includes(name)) remove(join(target, name));
    rename(whole, alone);
  }
  if (!existsSync(alone)) return;
  for (const name of readdirSync(alone)) rename(join(alone, name), join(target, name));
  remove(alone);
}

/** A link whose folder is missing still says where that folder was. */
const targetOf = (path: string): string =>
  !existsSync(path) && lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
    ? resolve(dirname(path), readlinkSync(path))
    : followed(path);

/** Leaves one whole folder at the path, wherever a swap stopped. */
export function finishSwap(folder: string, path: string): void {
  const target = targetOf(path);
  const [old, incoming] = [beside(target, "old"), beside(target, "new")];
  if (existsSync(old) && !existsSync(target)) rename(old, target);
  else if (existsSync(old) && existsSync(incoming)) {
    // The swap stopped halfway, and someone has since put another folder in the gap. Neither may be lost.
    mkdirSync(keptIn(folder), { recursive: true });
    move(old, join(keptIn(folder), `${basename(target)}-interrupted-${Date.now()}`));
  }
  remove(incoming);
  if (existsSync(old)) {
    // Under its own name, a half-removed folder could later be taken for the whole one.
    rename(old, incoming);
    remove(incoming);
  }
  finishRefill(target);
}

/** Puts a finished folder in the target's place, so that the target is the old folder or the new one, whole. */
export function replaceFolder({ folder }: { folder: string }, staged: string, path: string): void {
  checkMayWrite();
  const target = targetOf(path);
  if (statSync(target, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new InputError(`${path} is a file, but a folder is to go there.`, "Move the file, or name another folder.");
  const incoming = beside(target, "new");
  // The caller saw no folder, so it carried nothing over from a hidden one. With an empty one here, that is kept.
  mkdirSync(existsSync(incoming) ? target : dirname(target), { recursive: true });
  finishSwap(folder, target);
  try {
    move(staged, incoming);
    try {
      if (existsSync(target)) rename(target, beside(target, "old"));
    } catch (error) {
      if (codeOf(error) !== "EBUSY" && codeOf(error) !== "EXDEV") throw error;
      move(incoming, join(target, WITHIN[0]));
      return rename(join(target, WITHIN[0]), join(target, WITHIN[1]));
    }
    rename(incoming, target);
  } finally {
    finishSwap(folder, target);
  }
}

/** Finishes what a killed run left half done in the folder's own folders and in its collections. */
export function finishSwaps(folder: string): void {
  for (const parent of [folder, puzzlesIn(folder)])
    for (const name of namesIn(parent)) {
      const swapped = /^\.(.+)\.zebrapress-(old|new)$/.exec(name)?.[1];
      if (swapped !== undefined || parent !== folder) finishSwap(folder, join(parent, swapped ?? name));
    }
}
