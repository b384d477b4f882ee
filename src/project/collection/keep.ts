import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, parse, relative } from "node:path";
import { isFolder } from "../disk/content.ts";
import { keptIn, puzzlesIn } from "../disk/layout.ts";
import { copy, writeFileWhole } from "../disk/write.ts";
import { counted } from "../../base/report.ts";
import { MANIFEST, readManifest, untouched, wasWritten, type Manifest } from "./manifest.ts";

/** Copies a file among the kept ones, beside any different copy that is there from before. */
function keepCopy(path: string, shelf: string): string {
  const bytes = readFileSync(path);
  const { name, ext } = parse(path);
  for (let number = 1; ; number++) {
    const copy = join(shelf, `${name}${number > 1 ? `-${number}` : ""}${ext}`);
    if (!existsSync(copy)) writeFileWhole(copy, bytes);
    if (bytes.equals(readFileSync(copy))) return copy;
  }
}

const LISTED = 10;

/**
 * Before a collection is replaced: carries the user's own files over to the new one, and keeps a copy of each puzzle
 * that they edited. Returns what to tell them.
 */
export function keepUsersWork(folder: string, name: string, staged: string, fresh: Manifest): string[] {
  const home = join(puzzlesIn(folder), name);
  if (!isFolder(home)) return [];
  const old = readManifest(home);
  const shelf = join(keptIn(folder), name);
  const copies: string[] = [];
  const added: string[] = [];
  for (const file of readdirSync(home).sort()) {
    if (file === MANIFEST || untouched(home, file, old) || untouched(home, file, fresh)) continue;
    const path = join(home, file);
    const isOurs = wasWritten(old, file) || wasWritten(fresh, file);
    if (isOurs && statSync(path, { throwIfNoEntry: false })?.isFile()) copies.push(keepCopy(path, shelf));
    else {
      copy(path, join(staged, file), { verbatimSymlinks: true, preserveTimestamps: true });
      if (!file.startsWith(".")) added.push(file);
    }
  }
  const notes = copies
    .slice(0, LISTED)
    .map((copy) => `${name}: a puzzle that you edited was replaced. Your copy is kept as ${relative(folder, copy)}.`);
  if (copies.length > LISTED)
    notes.push(`${name}: ${counted(copies.length - LISTED, "more edited puzzle")} kept in ${relative(folder, shelf)}.`);
  if (added.length > 0) {
    const some = added.slice(0, 3).join(", ") + (added.length > 3 ? ", …" : "");
    notes.push(`${name}: kept ${counted(added.length, "file")} that you added (${some}).`);
  }
  return notes;
}
