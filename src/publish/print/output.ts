import { statSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { InputError } from "../../base/errors.ts";
import { checkEnding } from "../../project/disk/endings.ts";
import type { Binding } from "../../book/printers.ts";
import { PRESS_FOLDER } from "../../project/disk/layout.ts";
import { samePath } from "../../project/disk/write.ts";
import { checkUnpublished } from "../../project/press-folder.ts";
import { shelfFolder } from "../../project/shelf.ts";

/** Where a PDF is to go, checked before any time is spent on it. */
export function pdfPath(folder: string, path: string, flag: string): string {
  const whole = resolve(folder, path);
  const found = statSync(whole, { throwIfNoEntry: false });
  const remedy = `Give ${flag} a file's name that ends in .pdf.`;
  if (found?.isDirectory() || /(^|[\\/])$/.test(path)) throw new InputError(`"${path}" is a folder.`, remedy);
  if (found?.isFile() && found.size > 0 && extname(whole).toLowerCase() !== ".pdf")
    throw new InputError(`${path} is not a PDF, so it will not be replaced by one.`, remedy);
  checkEnding(path, flag, "PDF");
  return whole;
}

/** Where several files are to go. It need not exist yet. */
export function folderPath(folder: string, path: string, flag: string): string {
  const whole = resolve(folder, path);
  const found = statSync(whole, { throwIfNoEntry: false });
  if (found && !found.isDirectory()) throw new InputError(`${path} is a file.`, `Give ${flag} a folder.`);
  if (!found) checkEnding(path, flag, "a folder");
  return whole;
}

/** Where to write a book, a print edition's cover, and a shop's images. `true` asks for the usual place. */
export interface NamedPaths {
  out?: string;
  cover?: string | true;
  listing?: string | true;
}

/** Absolute paths. */
export interface BookPaths {
  file: string;
  cover?: string;
  listing?: string;
}

/** Where a book's files go. Neither a print edition, which has a binding, nor a book that is not public may go on the site. */
export function bookPaths(
  folder: string,
  name: string,
  named: NamedPaths,
  binding: Binding | undefined,
  isPublic: boolean,
): BookPaths {
  const { out, cover, listing } = named;
  if (binding === "booklet" && cover !== undefined)
    throw new InputError("A booklet's cover is on its outer sheet.", "Leave --cover out.");
  const stem = join(PRESS_FOLDER, binding && binding !== "paperback" ? `${name}-${binding}` : name);
  const forPress = binding === "booklet" ? `${stem}.pdf` : `${stem}-interior.pdf`;
  const unpublished = (path: string, flag: string, what: string): string => {
    checkUnpublished(folder, path, what, `Name another place with ${flag}, such as one in ${PRESS_FOLDER}/.`);
    return path;
  };
  const printers = (path: string, flag: string): string =>
    unpublished(pdfPath(folder, path, flag), flag, "a file for a printer");
  const paths: BookPaths = {
    file: binding
      ? printers(out ?? forPress, "--out")
      : isPublic
        ? pdfPath(folder, out ?? join(shelfFolder(folder), `${name}.pdf`), "--out")
        : unpublished(pdfPath(folder, out ?? `${stem}.pdf`, "--out"), "--out", 'a book without "publish: all"'),
  };
  if (cover !== undefined) paths.cover = printers(cover === true ? `${stem}-cover.pdf` : cover, "--cover");
  if (listing !== undefined) {
    const path = folderPath(folder, listing === true ? `${stem}-listing` : listing, "--listing");
    paths.listing = unpublished(path, "--listing", "a shop's listing");
  }
  if (paths.cover && samePath(paths.cover, paths.file))
    throw new InputError("--out and --cover name the same file.", "A printer takes two files.");
  return paths;
}
