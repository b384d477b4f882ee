import { join, relative } from "node:path";
import { Disk } from "../../project/disk/disk.ts";
import { isInside } from "../../project/disk/inside.ts";
import { shippedPaths } from "../../project/catalogue.ts";
import { THEME_FILE, themeIdOf } from "../../project/theme-files.ts";

export const themesIn = (folder: string): string => join(folder, "content", "themes");

/** The folder's own theme files, by their ids. In a clone, ours lie among them. */
export function ownThemeFiles(folder: string): Map<string, string> {
  const disk = new Disk(folder);
  const ours = shippedPaths(disk)
    .filter((path) => isInside(folder, path))
    .map((path) => relative(folder, path));
  const own = disk.filesUnder(themesIn(folder)).filter((path) => !ours.includes(relative(folder, path)));
  return new Map(own.filter((path) => THEME_FILE.test(path)).map((path) => [themeIdOf(path), path]));
}
