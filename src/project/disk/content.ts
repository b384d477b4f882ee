import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "./package.ts";

/** A folder of `content/` in the package, then the user's own. In a checkout they are one. */
export function contentFolders(folder: string, name: string): string[] {
  const roots = statSync(folder, { throwIfNoEntry: false }) ? [PACKAGE_ROOT, folder] : [PACKAGE_ROOT];
  const distinct = roots.length > 1 && realpathSync(folder) === realpathSync(PACKAGE_ROOT) ? [folder] : roots;
  return distinct.map((root) => join(root, "content", name));
}

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** The names that match, in order, without what editors and Office leave behind. */
export const matching = (names: readonly string[], pattern: RegExp): string[] =>
  names.filter((name) => pattern.test(name) && !/^[.~#]/.test(name)).sort();

export const filesIn = (folder: string, pattern: RegExp): string[] =>
  matching(isFolder(folder) ? readdirSync(folder) : [], pattern).map((name) => join(folder, name));
