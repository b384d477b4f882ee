// Prints a screen book into dist/books.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { HOME_PAPERS } from "../../book/either-paper.ts";
import type { ResolvedSettings } from "../../book/resolve.ts";
import type { BookSettings } from "../../book/settings.ts";
import type { Trim } from "../../book/trims.ts";
import { prepareBook, type PreparedBook } from "../../prepare/manuscript.ts";
import type { Collection } from "../../project/collection/collection.ts";
import { readIfThere } from "../../project/disk/digests.ts";
import { samePath, writeFileWhole } from "../../project/disk/write.ts";
import { contentsOf, reshelve, shelfFolder, shelvedOf } from "../../project/shelf.ts";
import { interruptibly } from "../../project/workspace/interrupt.ts";
import { DiskWorld } from "../../project/world.ts";
import type { BrowserOptions } from "../browser.ts";
import { coverPicture } from "../cover/covers.ts";
import { loadPictures } from "../pictures.ts";
import { screenEditions } from "./document.ts";
import type { Delivery, Press } from "./press.ts";

const PICTURE_WIDTH = 480;

export const bookName = (collection: string, trim: Trim, { largePrint, clearPrint }: BookSettings): string =>
  `${collection}-${trim.name}${largePrint || clearPrint ? "-large-print" : ""}`;

const pictureName = (collection: string): string => `${collection}-cover.png`;

/** Puts a screen book in dist/books, with the picture of its cover, and lists it. */
export async function shelve(
  folder: string,
  { world, cover: facts, manuscript }: PreparedBook,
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

/** The press holds a delivery until the end of its run, so it is made where it can see none of the book's pages. */
function shelving(
  world: DiskWorld,
  book: PreparedBook,
  name: string,
  done: (world: DiskWorld) => void,
): (trim: Trim) => Delivery {
  const { folder } = world;
  let left = HOME_PAPERS.length;
  return (trim) => async (pdf, pages) => {
    await shelve(folder, book, { collection: name, trim, pages }, pdf);
    if (--left > 0) return;
    for (const { file, cover } of shelvedOf(folder, name))
      for (const written of [file, cover]) world.watch(join(shelfFolder(folder), written));
    done(world);
  };
}

/** Queues a collection's book on each paper. When the last is shelved, `done` gets all that was read and written. */
export async function queueBooks(
  press: Press,
  folder: string,
  collection: Collection,
  settings: ResolvedSettings,
  options: BrowserOptions,
  { done, fail }: { done: (world: DiskWorld) => void; fail: (error: unknown) => void },
): Promise<void> {
  const { name } = collection;
  const world = new DiskWorld(folder);
  const book = await interruptibly(() => prepareBook(world, collection, settings));
  await loadPictures(world.gallery, book.pictures, options);
  const [editionOn, deliveryOn] = [screenEditions(book), shelving(world, book, name, done)];
  for (const trim of HOME_PAPERS) {
    const document = await interruptibly(() => editionOn(trim));
    press.add({ ...document, keptAs: `books/${name}/${trim.name}` }, deliveryOn(trim), fail);
  }
}
