import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, parse, relative } from "node:path";
import { isFolder } from "../disk/content.ts";
import { keptIn, puzzlesIn } from "../disk/layout.ts";
import { copy, writeFileWhole } from "../disk/write.ts";
import { counted } from "../../base/report.ts";
import { MANIFEST, readManifest, untouched, wasWritten, type Manifest } from "./manifest.ts";
import { RUNNING_ORDER } from "./running-order.ts";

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
 * Before a collection is replaced: carries the user's own files and those `staying` over to the new one, and keeps a
 * copy of each puzzle that they edited or that is `leaving`. Returns what to tell them.
 */
export function keepUsersWork(
  folder: string,
  name: string,
  staged: string,
  fresh: Manifest,
  staying: ReadonlySet<string>,
  leaving: readonly string[] = [],
): string[] {
  const home = join(puzzlesIn(folder), name);
  if (!isFolder(home)) return [];
  const old = readManifest(home);
  const shelf = join(keptIn(folder), name);
  const copies: string[] = [];
  const added: string[] = [];
  const notes =
    leaving.length > 0
      ? [`${name}: ${counted(leaving.length, "puzzle")} put aside in ${relative(folder, shelf)}.`]
      : [];
  for (const file of readdirSync(home).sort()) {
    const path = join(home, file);
    const carry = (): void => copy(path, join(staged, file), { verbatimSymlinks: true, preserveTimestamps: true });
    if (file === MANIFEST || (file === RUNNING_ORDER && existsSync(join(staged, file)))) continue;
    if (staying.has(file)) {
      carry();
      continue;
    }
    if (file === RUNNING_ORDER || leaving.includes(file)) {
      const kept = relative(folder, keepCopy(path, shelf));
      if (file === RUNNING_ORDER) notes.push(`${name}: its running order is given up. A copy is kept as ${kept}.`);
      continue;
    }
    if (untouched(home, file, old) || untouched(home, file, fresh)) continue;
    const isOurs = wasWritten(old, file) || wasWritten(fresh, file);
    if (isOurs && statSync(path, { throwIfNoEntry: false })?.isFile()) copies.push(keepCopy(path, shelf));
    else {
      carry();
      if (!file.startsWith(".")) added.push(file);
    }
  }
  for (const kept of copies.slice(0, LISTED))
    notes.push(`${name}: a puzzle that you edited was replaced. Your copy is kept as ${relative(folder, kept)}.`);
  if (copies.length > LISTED)
    notes.push(`${name}: ${counted(copies.length - LISTED, "more edited puzzle")} kept in ${relative(folder, shelf)}.`);
  if (added.length > 0) {
    const some = added.slice(0, 3).join(", ") + (added.length > 3 ? ", …" : "");
    notes.push(`${name}: kept ${counted(added.length, "file")} that you added (${some}).`);
  }
  return notes;
}
