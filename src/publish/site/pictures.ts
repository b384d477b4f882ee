import { extname } from "node:path";
import { FAMILY_TABLE, partsFor } from "../../family/table.ts";
import { pictureFile } from "../../project/pictures/gallery.ts";
import { isFile } from "../../project/pictures/own.ts";
import { emojiCalled, pictureNames } from "../../project/pictures/set.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import type { SiteJob } from "../../web/archive/job.ts";
import { familyOfTheme, type AnyTheme } from "../../words/theme/any-theme.ts";
import { digest, type Asset } from "./assets.ts";
import type { Disk } from "../../project/disk/disk.ts";

/** A file for each picture that a puzzle or a theme has. The rest of the set would weigh 4 MB, so it is shown as emoji. */
export async function itemPictures(
  disk: Disk,
  puzzles: readonly AnyPuzzle[],
  themes: readonly AnyTheme[],
): Promise<[Pick<SiteJob, "pictures" | "emoji">, Asset[]]> {
  const partOf = await partsFor(puzzles, (family) => family.pictures());
  const used = puzzles.flatMap((puzzle) => partOf(puzzle).filed(puzzle, pictureNames));
  for (const theme of themes) {
    const part = await FAMILY_TABLE[familyOfTheme(theme)].pictures();
    used.push(...part.filedOfTheme(theme, (name) => pictureNames().has(name) && Boolean(emojiCalled(name))));
  }
  const names = [...new Set(used.flatMap((name) => name || []))].sort();
  const pathOf = (name: string): string =>
    `pictures/${digest(name)}${isFile(name) ? extname(name).toLowerCase() : ".svg"}`;
  const emoji = [...pictureNames()].map((name) => [name, emojiCalled(name) ?? ""]);
  return [
    { pictures: Object.fromEntries(names.map((name) => [name, pathOf(name)])), emoji: Object.fromEntries(emoji) },
    names.map((name) => ({ path: pathOf(name), make: async () => (await pictureFile(disk, name)).bytes })),
  ];
}
