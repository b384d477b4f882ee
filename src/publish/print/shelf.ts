import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import type { BookSettings } from "../../book/settings.ts";
import { HOME_PAPERS } from "../../book/either-paper.ts";
import type { Trim } from "../../book/trims.ts";
import type { Collection } from "../../project/collection/collection.ts";
import {
  formatShelf,
  readShelf,
  readShelfIndex,
  shelfFolder,
  shelfIndex,
  type ShelvedBook,
} from "../../project/shelf.ts";
import type { SiteBook } from "../../web/archive/job.ts";
import { namedBrowser } from "../browser.ts";
import { coverPicture } from "../cover/covers.ts";
import { areUnchanged, digestOf, fileDigest, type Digests } from "../../project/disk/digests.ts";
import { filesRead } from "../../project/disk/reads.ts";
import { Store } from "../store.ts";
import { Failures, checkNamesApart } from "./failures.ts";
import { contentsOf, fingerprintOf } from "./fingerprint.ts";
import { screenEditions } from "./document.ts";
import { prepareBook, type Book } from "../../prepare/manuscript.ts";
import { Press, type Delivery } from "./press.ts";
import { remove, samePath, writeFileWhole } from "../../project/disk/write.ts";
import { recordPublished } from "../../project/published.ts";
import { interruptibly } from "../../project/workspace/interrupt.ts";
import type { ZebrapressError } from "../../base/errors.ts";
import { counted, type Reporter } from "../../base/report.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import { settingsOf } from "./settings.ts";
import { DiskWorld } from "../../project/world.ts";

export interface ShelfOptions {
  /** The archive's address, for QR codes. */
  site?: string;
  /** The path of Chrome, Chromium or Edge. */
  browser?: string;
}

const PICTURE_WIDTH = 480;

export const bookFileName = (
  collection: string,
  trim: Trim,
  { largePrint, clearPrint }: BookSettings,
  ending = "",
): string => `${collection}-${trim.name}${largePrint || clearPrint ? "-large-print" : ""}${ending}.pdf`;

const pictureName = (collection: string): string => `${collection}-cover.png`;

/** The books that `buildShelf` will leave in dist/books. */
export const shelfOf = (collections: readonly Collection[]): SiteBook[] =>
  collections.flatMap(({ name, book }) =>
    HOME_PAPERS.map((trim) => ({
      collection: name,
      trim: trim.name,
      file: bookFileName(name, trim, book),
      cover: pictureName(name),
    })),
  );

const sameBook = (a: ShelvedBook, b: ShelvedBook): boolean => a.collection === b.collection && a.trim === b.trim;

/** Writes the index, then removes the files that only the old one named. */
function reshelve(folder: string, books: ShelvedBook[]): void {
  const filesOf = (list: readonly ShelvedBook[]): string[] => list.flatMap(({ file, cover }) => [file, cover]);
  const [before, kept] = [readShelfIndex(folder), new Set(filesOf(books))];
  const keyOf = ({ collection, trim }: ShelvedBook): string => `${collection}\n${trim}`;
  const index = formatShelf(books.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)));
  if (index === formatShelf(before)) return;
  writeFileWhole(shelfIndex(folder), index);
  for (const name of filesOf(before)) if (!kept.has(name)) remove(join(shelfFolder(folder), name));
}

const recordKey = (book: ShelvedBook): string => JSON.stringify(book, Object.keys(book).sort());
const recordsIn = (folder: string): Store => new Store(folder, "books");

/** Whether a listed book is what printing would give: of the same inputs, and with the bytes that we wrote. */
function isCurrent(folder: string, book: ShelvedBook, fingerprint: string): boolean {
  const files = book.fingerprint === fingerprint && recordsIn(folder).getData<Digests>(book.file, recordKey(book));
  return Boolean(files && areUnchanged(folder, files));
}

/** A file that would not change keeps its date, so that nobody uploads it again. */
function writeIfChanged(path: string, bytes: Uint8Array): void {
  if (fileDigest(path) !== digestOf(bytes)) writeFileWhole(path, bytes);
}

/** Puts a screen book in dist/books, with the picture of its cover, and lists it. */
export async function shelve(
  folder: string,
  { world, cover: facts, manuscript }: Book,
  { collection, trim, pages, fingerprint }: { collection: string; trim: Trim; pages: number; fingerprint: string },
  pdf: Uint8Array,
): Promise<void> {
  const [file, cover] = [bookFileName(collection, trim, manuscript.settings), pictureName(collection)];
  const picture = join(shelfFolder(folder), cover);
  // Where `Club` has become `club`, its old files may be these very ones, so they go before the new are written.
  const renamed = (other: ShelvedBook): boolean =>
    other.cover !== cover && samePath(join(shelfFolder(folder), other.cover), picture);
  reshelve(
    folder,
    readShelfIndex(folder).filter((other) => !renamed(other)),
  );
  const drawsCover = trim === HOME_PAPERS[0];
  if (drawsCover || !existsSync(picture))
    writeIfChanged(picture, await coverPicture(world, facts, HOME_PAPERS[0], PICTURE_WIDTH));
  writeIfChanged(join(shelfFolder(folder), file), pdf);
  const entry = {
    collection,
    trim: trim.name,
    file,
    pages,
    bytes: pdf.length,
    cover,
    fingerprint,
    contents: contentsOf(facts.puzzles),
  };
  reshelve(folder, [...readShelfIndex(folder).filter((other) => !sameBook(other, entry)), entry]);
  const files = filesRead(folder);
  for (const path of [join(shelfFolder(folder), file), ...(drawsCover ? [picture] : [])])
    files[relative(folder, path)] = fileDigest(path);
  recordsIn(folder).putData(file, recordKey(entry), files);
}

export interface Shelf {
  books: ShelvedBook[];
  /** Why some were not printed. The caller throws it when all else is done. */
  failure?: ZebrapressError;
}

/** Prints each collection's screen book in Letter and A4, unless it is unchanged, and removes those of lost collections. */
export async function buildShelf(
  workspace: Workspace,
  collections: readonly Collection[],
  reporter: Reporter,
  options: ShelfOptions = {},
): Promise<Shelf> {
  const { folder } = workspace;
  if (options.browser !== undefined) namedBrowser(options);
  const listed = readShelf(folder);
  const press = new Press(workspace);
  const failures = new Failures(collections);
  const linked: Collection[] = [];
  let unchanged = 0;
  for (const collection of collections) {
    const fail = (error: unknown): void => failures.add(collection.name, error);
    try {
      checkNamesApart(collection, collections);
      const settings = settingsOf(folder, collection, { site: options.site });
      if (settings.site) linked.push(collection);
      const fingerprint = fingerprintOf(folder, collection, settings);
      const stale = HOME_PAPERS.filter(
        (trim) => !listed.some((book) => book.trim === trim.name && isCurrent(folder, book, fingerprint)),
      );
      unchanged += HOME_PAPERS.length - stale.length;
      if (stale.length === 0) continue;
      const book = await interruptibly(() => prepareBook(new DiskWorld(folder), collection, settings));
      const editionOn = screenEditions(book);
      for (const trim of stale) {
        const deliver: Delivery = (pdf, pages) =>
          shelve(folder, book, { collection: collection.name, trim, pages, fingerprint }, pdf);
        const keptAs = bookFileName(collection.name, trim, settings);
        press.add(await interruptibly(() => editionOn(trim, keptAs)), deliver, fail);
      }
    } catch (error) {
      fail(error);
    }
  }
  if (unchanged > 0) reporter.note(`${counted(unchanged, "book")} unchanged, and not printed again.`);
  await press.run(options, reporter);
  const shelved = readShelf(folder);
  for (const { name, puzzles } of linked)
    if (shelved.some((book) => book.collection === name && book.contents === contentsOf(puzzles)))
      await recordPublished(workspace, puzzles);
  const names = new Set(collections.map(({ name }) => name));
  reshelve(
    folder,
    readShelfIndex(folder).filter((book) => names.has(book.collection)),
  );
  const books = readShelf(folder);
  const files = books.map(({ file }) => file);
  recordsIn(folder).keepOnly((name) => files.includes(name));
  press.keepOnly(files);
  return { books, failure: failures.asOne() };
}
