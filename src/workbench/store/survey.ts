// A look at the folder's files that reads none of them.
import { lstatSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { InputError } from "../../base/errors.ts";
import { keyOf } from "../../project/disk/digests.ts";
import { isInside } from "../../project/disk/inside.ts";
import { PRESS_FOLDER, WORK_FOLDER } from "../../project/disk/layout.ts";
import { followed } from "../../project/disk/write.ts";

export function checkInside(folder: string, path: string): string {
  if (isInside(folder, followed(path))) return path;
  throw new InputError(
    `${relative(folder, path)} leads outside this folder, and the workbench keeps within it.`,
    "Put a copy in the folder in its place. The commands can use it as it is.",
  );
}

/** Every file at or under a path, with what changes when it is written. A link is followed if it stays inside. */
export function filesAt(folder: string, path: string, met = new Set<string>()): [path: string, mark: string][] {
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found) return [];
  if (found.isSymbolicLink()) {
    const target = followed(checkInside(folder, path));
    return met.has(target) ? [] : filesAt(folder, target, met.add(target));
  }
  if (!found.isDirectory()) return [[path, `${found.size} ${found.mtimeMs} ${found.ino}`]];
  return readdirSync(path).flatMap((name) => filesAt(folder, join(path, name), met));
}

/** Changes whenever something under content/ does. */
export function stampOf(folder: string): string {
  for (const name of [PRESS_FOLDER, WORK_FOLDER, "dist", "public"]) checkInside(folder, join(folder, name));
  return keyOf(filesAt(folder, join(folder, "content")));
}
