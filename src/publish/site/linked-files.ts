import { basename, dirname, extname, join, resolve } from "node:path";
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Disk } from "../../project/disk/disk.ts";
import { firstInFolder } from "../../project/disk/inside.ts";
import { figureOf } from "../../project/own-files.ts";
import { pictureFile } from "../../project/pictures/gallery.ts";
import { isFile } from "../../project/pictures/own.ts";
import { digest, type Asset } from "./assets.ts";

export const OWN_SITE = "content/site";

/** Twice the width of a page's text, for sharp screens. */
const PICTURE_PIXELS = 1600;
const MOST_BYTES = 10 * LIMITS.fileBytes;

export const isPicture = (name: string): boolean => /\.(svg|png|jpe?g|gif|webp|avif|hei[cf]|tiff?|bmp)$/i.test(name);

/** The files that a club's pages, logo and style sheets name. Only those are published. */
export class LinkedFiles {
  readonly #disk: Disk;
  readonly #assets = new Map<string, Asset>();

  constructor(disk: Disk) {
    this.#disk = disk;
  }

  get assets(): Asset[] {
    return [...this.#assets.values()];
  }

  /** The path from the user's folder of a file that the settings name. */
  find(typed: string): string {
    const homes = [OWN_SITE, "content", "", "public", "content/pictures"].map((home) => join(this.#disk.folder, home));
    const found = firstInFolder(this.#disk, homes, typed.replace(/^\//, ""));
    if (found && this.#disk.target(join(this.#disk.folder, found.path))) return found.path;
    throw new InputError(`There is no file ${typed} in this folder.`, `Put it in ${OWN_SITE}/, or check its name.`);
  }

  /** The path in the site of a picture that the file `namedIn` shows. It is published without a camera's notes. */
  picture(typed: string, namedIn?: string, pixels = PICTURE_PIXELS): string {
    const { name } = figureOf(this.#disk, typed, namedIn);
    const source = isFile(name) ? this.#disk.bytes(join(this.#disk.folder, name), MOST_BYTES) : name;
    const path = `pictures/${digest(digest(source) + pixels)}${isFile(name) ? extname(name).toLowerCase() : ".svg"}`;
    return this.#add({ path, make: async () => (await pictureFile(this.#disk, name, { pixels })).bytes });
  }

  /** The same for any other file, which must lie in content/site or content/fonts: the rest of a folder is private. */
  file(typed: string, namedIn: string): string {
    const { folder } = this.#disk;
    const found = firstInFolder(this.#disk, [resolve(folder, dirname(namedIn))], typed);
    if (!found || !/^content\/(site|fonts)\//.test(found.target))
      throw new InputError(`${typed} is not in ${OWN_SITE}/, so it is not published.`, "Copy it there.");
    const bytes = this.#disk.bytes(join(folder, found.path), MOST_BYTES);
    return this.#add({ path: `files/${digest(bytes)}/${basename(found.path)}`, make: () => bytes });
  }

  #add(asset: Asset): string {
    this.#assets.set(asset.path, asset);
    return asset.path;
  }
}
