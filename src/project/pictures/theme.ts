import { InputError } from "../../base/errors.ts";
import { illustratedTheme } from "../../draw/pictures/words.ts";
import type { Theme, ThemeItem } from "../../words/theme/theme.ts";
import { nameInSet } from "./gallery.ts";
import { findPicture, isFile } from "./own.ts";
import { pictureNames } from "./set.ts";
import type { Disk } from "../disk/disk.ts";

/** The theme with a picture for each of its words that has one. */
export const withPictures = (theme: Theme): Theme => illustratedTheme(theme, pictureNames());

/** Checks a user's theme's pictures, and names each file from the user's folder, so that a stored puzzle finds it. */
export function withPicturesFound(theme: Theme, disk: Disk, file: string, beside: string): Theme {
  const found = (item: ThemeItem): ThemeItem => {
    if (!item.picture) return item;
    try {
      const picture = isFile(item.picture) ? findPicture(disk, item.picture, beside) : nameInSet(item.picture);
      return { ...item, picture };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${file}, "${item.name}": ${error.problem}`, error.remedy);
    }
  };
  const list = <T extends { items?: ThemeItem[] }>(one: T): T =>
    one.items ? { ...one, items: one.items.map(found) } : one;
  const variants = Object.entries(theme.variants ?? {}).map(([id, variant]) => [
    id,
    variant.categories ? { ...variant, categories: variant.categories.map(list) } : variant,
  ]);
  const lists = { axis: list(theme.axis), categories: theme.categories.map(list) };
  return { ...theme, ...lists, ...(theme.variants && { variants: Object.fromEntries(variants) }) };
}
