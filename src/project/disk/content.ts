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

/** The files of a folder whose names match, in a fixed order, without what editors and Office leave behind. */
export function filesIn(folder: string, pattern: RegExp): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  const names = readdirSync(folder).filter((name) => pattern.test(name) && !/^[.~#]/.test(name));
  return names.sort().map((name) => join(folder, name));
}

/** Remembers what was made from some files until one of them changes. */
export function fileCache<T>(): (key: string, paths: readonly string[], make: () => T) => T {
  const kept = new Map<string, { versions: string; value: T }>();
  return (key, paths, make) => {
    const stats = paths.map((path) => [path, statSync(path, { throwIfNoEntry: false })] as const);
    const versions = stats.map(([path, stat]) => `${path} ${stat?.size} ${stat?.mtimeMs}`).join("\n");
    const known = kept.get(key);
    if (known?.versions === versions) return known.value;
    const value = make();
    kept.set(key, { versions, value });
    return value;
  };
}
