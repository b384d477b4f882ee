// Files for a printer give a book away, and worksheets bear pupils' names and their key. Neither may be published.
import { constants, copyFileSync, existsSync, lstatSync, readdirSync } from "node:fs";
import { basename, dirname, join, parse, relative } from "node:path";
import { InputError } from "../base/errors.ts";
import { counted, type Reporter } from "../base/report.ts";
import { filesIn, isFolder } from "./disk/content.ts";
import { readIfThere } from "./disk/digests.ts";
import { isInside } from "./disk/inside.ts";
import { PRESS_FOLDER, puzzlesIn, recipesIn, SITE_INVENTORY } from "./disk/layout.ts";
import { foldedPath, followed, remove, writeFileWhole } from "./disk/write.ts";
import { readShelf, reshelve, shelfFolder } from "./shelf.ts";

/** In each image of a shop's listing, so that we know it again. */
export const LISTING_MARK = "A listing made by Zebrapress";

const foldersAbove = (path: string): string[] => (dirname(path) === path ? [] : [path, ...foldersAbove(dirname(path))]);

/** Refuses a path in a folder that goes to the web: `dist`, `public`, or any other that holds our site. */
export function checkUnpublished(folder: string, path: string, what: string, remedy: string): void {
  const above = foldersAbove(followed(path));
  // A command may be run from inside one of those folders.
  const projects = [folder, ...above.filter((each) => [puzzlesIn, recipesIn].some((home) => existsSync(home(each))))];
  const published = [
    ...projects.flatMap((each) => [join(each, "dist"), shelfFolder(each), join(each, "public")]),
    ...above.filter((each) => existsSync(join(each, SITE_INVENTORY))),
  ].find((each) => isInside(foldedPath(each), foldedPath(path)));
  if (published)
    throw new InputError(
      `All that is in ${relative(folder, published) || "this folder"} is published, so ${what} cannot go there.`,
      remedy,
    );
}

/** Makes `press/`, which keeps itself out of git, since a folder's own .gitignore may be older than it. */
export function makePressFolder(folder: string): void {
  if (!existsSync(join(folder, PRESS_FOLDER))) writeFileWhole(join(folder, PRESS_FOLDER, ".gitignore"), "*\n");
}

const USUAL_NAMES =
  /-interior\.pdf$|^books\/.*-booklet\.pdf$|^worksheets\/.*\.pdf$|(^|\/)worksheets-[^/]*\.pdf$|-handout\.pdf$/;
/** The second line of every PDF that we finish. */
const PDF_LIB = "\n%\x81\x81\x81\x81\n";
const CREATOR = `/Creator <FEFF${Buffer.from("Zebrapress", "utf16le").swap16().toString("hex").toUpperCase()}>`;

/** Whether a file is a printer's or a teacher's, by what we wrote in it. */
function isPrivate(bytes: Buffer = Buffer.of()): boolean {
  const has = (text: string): boolean => bytes.includes(text, 0, "latin1");
  if (!has(PDF_LIB)) return has(LISTING_MARK);
  // A screen book opens in spreads, and an exported puzzle has a subject.
  if (has(CREATOR)) return !has("/PageLayout /TwoPageRight") && !has("/Subject <");
  return !has("\n/Info ") && (has("/TrimBox") || has("/Duplex /DuplexFlipShortEdge"));
}

function moveInto(home: string, path: string): string {
  const { name, ext } = parse(path);
  for (let number = 1; ; number++) {
    const place = join(home, `${name}${number > 1 ? `-${number}` : ""}${ext}`);
    if (lstatSync(place, { throwIfNoEntry: false })) continue;
    // A copy, since dist may be on another disk.
    copyFileSync(path, place, constants.COPYFILE_EXCL);
    remove(path);
    return place;
  }
}

function moveOut(folder: string, strays: string[], what: string, reporter: Reporter): string[] {
  const dist = join(folder, "dist");
  if (strays.length === 0) return [];
  const home = join(folder, PRESS_FOLDER);
  checkUnpublished(folder, home, "files for a printer", `Make ${PRESS_FOLDER} a folder of its own, and not a link.`);
  makePressFolder(folder);
  const moved = strays.map((path) => relative(folder, moveInto(home, join(dist, path))));
  for (const path of strays) {
    const parent = dirname(join(dist, path));
    if (
      parent !== dist &&
      lstatSync(parent, { throwIfNoEntry: false })?.isDirectory() &&
      readdirSync(parent).length === 0
    )
      remove(parent);
  }
  reporter.note(
    [
      `All that is in dist is published, so ${counted(moved.length, "file")} ${what} had to be moved:`,
      ...strays.map((path, index) => `  ${join("dist", path)} is now ${moved[index]}`),
      "If you have uploaded dist before, check that your host no longer has them.",
    ].join("\n"),
  );
  return strays;
}

/** Moves printers' files and worksheets from dist to `press/`. The files of the site, which are `ours`, stay. */
export function rescueFromDist(folder: string, ours: readonly string[], reporter: Reporter): string[] {
  const dist = join(folder, "dist");
  const paths = [dist, shelfFolder(folder)]
    .filter(isFolder)
    .flatMap((root) => readdirSync(root, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && /\.(pdf|jpg)$/i.test(entry.name))
    .map((entry) => relative(dist, join(entry.parentPath, entry.name)).replaceAll("\\", "/"));
  const listed = new Set([...ours, ...readShelf(folder).map(({ file }) => `books/${file}`)]);
  const strays = [...new Set(paths)]
    .filter((path) => !listed.has(path) && (USUAL_NAMES.test(path) || isPrivate(readIfThere(join(dist, path)))))
    .sort();
  return moveOut(folder, strays, "for a printer or a class", reporter);
}

/** Moves these collections' screen books from dist to `press/`, and takes them off the shelf. */
export function rescueBooksOf(folder: string, names: readonly string[], reporter: Reporter): void {
  const collectionOf = (file: string): string | undefined =>
    /^(.*)-(?:[\d.]+x[\d.]+(?:[cm]m)?|a\d)(?:-large-print)?\.pdf$/i.exec(file)?.[1];
  const files = filesIn(shelfFolder(folder), /\.pdf$/).map((path) => basename(path));
  const strays = files.flatMap((file) => (names.includes(collectionOf(file) ?? "") ? `books/${file}` : []));
  moveOut(folder, strays, "of books that the site is not to offer", reporter);
  reshelve(folder, ({ collection }) => !names.includes(collection));
}
