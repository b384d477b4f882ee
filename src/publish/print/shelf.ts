// The screen books in dist/books, which the archive offers.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ZebrapressError } from "../../base/errors.ts";
import { counted, type Reporter } from "../../base/report.ts";
import { HOME_PAPERS } from "../../book/either-paper.ts";
import type { BookSettings } from "../../book/settings.ts";
import type { Trim } from "../../book/trims.ts";
import { prepareBook, type Book } from "../../prepare/manuscript.ts";
import type { Collection } from "../../project/collection/collection.ts";
import { forgetAllBut, keep, recall } from "../../project/disk/cache.ts";
import { readIfThere } from "../../project/disk/digests.ts";
import { Disk } from "../../project/disk/disk.ts";
import { samePath, writeFileWhole } from "../../project/disk/write.ts";
import { recordBook } from "../../project/public/past.ts";
import { withhold } from "../../project/public/withhold.ts";
import { contentsOf, readShelf, reshelve, shelfFolder, type ShelvedBook } from "../../project/shelf.ts";
import { interruptibly } from "../../project/workspace/interrupt.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import { DiskWorld } from "../../project/world.ts";
import { namedBrowser, type BrowserOptions } from "../browser.ts";
import { loadPictures } from "../pictures.ts";
import { coverPicture } from "../cover/covers.ts";
import { screenEditions } from "./document.ts";
import { Failures, checkNamesApart } from "./failures.ts";
import { Press, type Delivery } from "./press.ts";
import { settingsOf } from "./settings.ts";

export interface ShelfOptions {
  /** The archive's address, for QR codes. */
  site?: string;
  /** The path of Chrome, Chromium or Edge. */
  browser?: string;
}

const PICTURE_WIDTH = 480;

export const bookName = (collection: string, trim: Trim, { largePrint, clearPrint }: BookSettings): string =>
  `${collection}-${trim.name}${largePrint || clearPrint ? "-large-print" : ""}`;

const pictureName = (collection: string): string => `${collection}-cover.png`;

/** Puts a screen book in dist/books, with the picture of its cover, and lists it. */
export async function shelve(
  folder: string,
  { world, cover: facts, manuscript }: Book,
  { collection, trim, pages }: { collection: string; trim: Trim; pages: number },
  pdf: Uint8Array,
): Promise<void> {
  const [file, cover] = [`${bookName(collection, trim, manuscript.settings)}.pdf`, pictureName(collection)];
  const pathOf = (name: string): string => join(shelfFolder(folder), name);
  // A file that would not change keeps its date, so that nobody uploads it again.
  const write = (name: string, bytes: Uint8Array): void => {
    if (!readIfThere(pathOf(name))?.equals(bytes)) writeFileWhole(pathOf(name), bytes);
  };
  // Where `Club` has become `club`, its old files may be these very ones, so they go before the new are written.
  reshelve(folder, (other) => other.cover === cover || !samePath(pathOf(other.cover), pathOf(cover)));
  if (trim === HOME_PAPERS[0] || !existsSync(pathOf(cover)))
    write(cover, await coverPicture(world, facts, HOME_PAPERS[0], PICTURE_WIDTH));
  write(file, pdf);
  const contents = contentsOf(facts.puzzles);
  const entry = { collection, trim: trim.name, file, pages, bytes: pdf.length, cover, contents };
  reshelve(folder, (other) => other.collection !== collection || other.trim !== trim.name, entry);
}

/** Queues a collection's book on each paper, and says whether there was any need. */
async function queueBooks(
  press: Press,
  folder: string,
  collection: Collection,
  settings: ReturnType<typeof settingsOf>,
  options: BrowserOptions,
  fail: (error: unknown) => void,
): Promise<boolean> {
  const { name } = collection;
  const listed = (): ShelvedBook[] => readShelf(folder).filter((book) => book.collection === name);
  const [entry, key] = [`books/${name}/shelved`, () => [{ ...collection, files: [] }, settings, listed()]];
  if (recall(new Disk(folder), entry, key())) return false;
  const world = new DiskWorld(folder);
  const book = await interruptibly(() => prepareBook(world, collection, settings));
  await loadPictures(world.gallery, book.pictures, options);
  const editionOn = screenEditions(book);
  let left = HOME_PAPERS.length;
  for (const trim of HOME_PAPERS) {
    const deliver: Delivery = async (pdf, pages) => {
      await shelve(folder, book, { collection: name, trim, pages }, pdf);
      if (--left > 0) return;
      for (const each of listed())
        for (const file of [each.file, each.cover]) world.watch(join(shelfFolder(folder), file));
      keep(world, entry, key());
    };
    press.add({ ...(await interruptibly(() => editionOn(trim))), keptAs: `books/${name}/${trim.name}` }, deliver, fail);
  }
  return true;
}

export interface Shelf {
  books: ShelvedBook[];
  /** Why some were not printed. The caller throws it when all else is done. */
  failure?: ZebrapressError;
}

/** Prints each public collection's screen book in Letter and A4, unless it is unchanged, and removes all others. */
export async function buildShelf(
  workspace: Workspace,
  all: readonly Collection[],
  reporter: Reporter,
  options: ShelfOptions = {},
): Promise<Shelf> {
  const { folder } = workspace;
  if (options.browser !== undefined) namedBrowser(options);
  await withhold(workspace, all, reporter);
  const collections = all.filter(({ publish }) => publish === "all");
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
      if (!(await queueBooks(press, folder, collection, settings, options, fail))) unchanged += HOME_PAPERS.length;
    } catch (error) {
      fail(error);
    }
  }
  if (unchanged > 0) reporter.note(`${counted(unchanged, "book")} unchanged, and not printed again.`);
  await press.run(options, reporter);
  const names = collections.map(({ name }) => name);
  reshelve(folder, (book) => names.includes(book.collection));
  forgetAllBut(folder, "books", names);
  const books = readShelf(folder);
  for (const collection of collections)
    if (books.some((book) => book.collection === collection.name && book.contents === contentsOf(collection.puzzles)))
      await recordBook(workspace, collection, { codes: linked.includes(collection) });
  return { books, failure: failures.asOne() };
}
