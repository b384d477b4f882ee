import { join } from "node:path";
import { InputError } from "../../base/errors.ts";

/** Staging, the lock and caches. It can be removed whenever nothing runs. */
export const WORK_FOLDER = ".zebrapress";
/** Files for a printer, which are never published. */
export const PRESS_FOLDER = "press";
/** In a built site: the list of its files. */
export const SITE_INVENTORY = ".zebrapress-site.json";

export const recipesIn = (folder: string): string => join(folder, "content", "collections");
export const puzzlesIn = (folder: string): string => join(folder, "content", "puzzles");
/** Copies of all that has left a collection, from which `restore` brings it back. */
export const keptIn = (folder: string): string => join(folder, "content", "kept");

/** At three bytes a letter, this leaves room in a file's name for what we add to it. */
const NAME_LENGTH = 64;
const NAME = /^[\p{L}\p{N}](?:[\p{L}\p{M}\p{N} ._-]*[\p{L}\p{M}\p{N}_-])?$/u;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A collection's name is a folder, a file and part of an address on every system, and must lead nowhere else. */
export function checkName(name: string, source?: string): string {
  if (name.length <= NAME_LENGTH && NAME.test(name) && !WINDOWS_DEVICE.test(name)) return name;
  throw new InputError(
    `${source ? `${source}: ` : ""}"${name.slice(0, 100)}" cannot be a collection's name.`,
    WINDOWS_DEVICE.test(name)
      ? "Windows keeps that name for a device. Choose another."
      : `Use up to ${NAME_LENGTH} letters, digits and hyphens, such as "year-5". A recipe's title may be anything.`,
  );
}
