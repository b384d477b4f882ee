import { dirname, resolve } from "node:path";
import { illustratedTheme } from "../../draw/pictures/words.ts";
import type { Theme } from "../../words/theme/theme.ts";
import { nameInSet } from "./gallery.ts";
import { findPicture, isFile } from "./own.ts";
import { pictureNames } from "./set.ts";
import type { Disk } from "../disk/disk.ts";
import { mistakeAt } from "../../base/mistake-at.ts";

/** The theme with a picture for each of its words that has one. */
export const withPictures = (theme: Theme): Theme => illustratedTheme(theme, pictureNames());

/** Checks a picture of a user's theme, and names a file from the user's folder, so that a stored puzzle finds it. */
export function themePictureFound(disk: Disk, file: string, picture: string, owner: string): string {
  return mistakeAt(`${file}, "${owner}"`, () =>
    isFile(picture) ? findPicture(disk, picture, dirname(resolve(file))) : nameInSet(picture),
  );
}
