import { dirname, resolve } from "node:path";
import { InputError } from "../../base/errors.ts";
import { illustratedTheme } from "../../draw/pictures/words.ts";
import type { Theme } from "../../words/theme/theme.ts";
import { nameInSet } from "./gallery.ts";
import { findPicture, isFile } from "./own.ts";
import { pictureNames } from "./set.ts";
import type { Disk } from "../disk/disk.ts";

/** The theme with a picture for each of its words that has one. */
export const withPictures = (theme: Theme): Theme => illustratedTheme(theme, pictureNames());

/** Checks a picture of a user's theme, and names a file from the user's folder, so that a stored puzzle finds it. */
export function themePictureFound(disk: Disk, file: string, picture: string, owner: string): string {
  try {
    return isFile(picture) ? findPicture(disk, picture, dirname(resolve(file))) : nameInSet(picture);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${file}, "${owner}": ${error.problem}`, error.remedy);
  }
}
