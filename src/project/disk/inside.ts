import { realpathSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import type { Disk } from "./disk.ts";

/** Whether a path is the folder, or lies under it. */
export function isInside(folder: string, path: string): boolean {
  const near = relative(folder, path);
  return near.split(sep)[0] !== ".." && !isAbsolute(near);
}

/**
 * Seeks a typed path from each of some homes in turn. It gives the file's `path` from the user's folder, and its
 * `target` once links are followed, or nothing if the file lies outside that folder.
 */
export function firstInFolder(
  disk: Disk,
  homes: readonly string[],
  typed: string,
): { path: string; target: string } | undefined {
  const places = homes.map((home) => resolve(home, typed.replaceAll("\\", "/")));
  const place = places.find((each) => disk.target(each)) ?? places[0];
  const real = disk.target(place);
  const [root, target] = real ? [realpathSync(disk.folder), real] : [disk.folder, place];
  const from = (home: string, path: string): string => relative(home, path).split(sep).join("/");
  return isInside(root, target) ? { path: from(disk.folder, place), target: from(root, target) } : undefined;
}
