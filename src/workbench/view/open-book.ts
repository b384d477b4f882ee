// A book as its printer would get it. It is set again whenever the folder has changed, from what is recalled.
import { kept } from "../../base/maps.ts";
import { counted } from "../../base/report.ts";
import type { BoundPages } from "../../book/page/pages.ts";
import { stockOf, trimOf } from "../../book/resolve.ts";
import { checkOffered, pageLimits, profileName, type Stock, type Volume } from "../../book/volume.ts";
import { pagesOf, prepareBook, type PreparedBook } from "../../prepare/manuscript.ts";
import { chainOf } from "../../project/collection/chain.ts";
import type { Collection } from "../../project/collection/collection.ts";
import { noSuchCollection } from "../../project/collection/folders.ts";
import { unfiledCollection } from "../../project/collection/load.ts";
import type { CollectionFolder, Member } from "../../project/collection/member.ts";
import { readCollectionFolder } from "../../project/collection/members.ts";
import { inOrder } from "../../project/collection/order.ts";
import { loadPictures } from "../../publish/pictures.ts";
import { bookSettingsOf } from "../../publish/print/settings.ts";
import type { Bench } from "../bench.ts";
import { stampOf } from "../store/survey.ts";
import { BenchWorld } from "./world.ts";

export interface ReadBook {
  readonly world: BenchWorld;
  readonly stored: CollectionFolder;
  /** In the book's order. */
  readonly members: readonly Member[];
  readonly collection: Omit<Collection, "files">;
}

export interface SetBook extends ReadBook {
  readonly prepared: PreparedBook;
  readonly volume: Volume;
  readonly bound: BoundPages;
}

export function readBook(world: BenchWorld, stored: CollectionFolder): ReadBook {
  const found = inOrder(stored);
  if (found.length === 0) throw noSuchCollection(world.folder, stored.name);
  const chain = chainOf(world.folder, stored, found);
  return { world, stored, members: chain.members, collection: unfiledCollection(world.folder, stored, chain) };
}

/** A book that is still too short or too long for its printer must be seen all the same. */
function atAnyLength(stock: Stock): Stock {
  const anyLength = { fewestPages: 0, mostPages: [{ upTo: Infinity, pages: Infinity }] };
  const offers = stock.printer.offers.map((offer) => ({ ...offer, ...anyLength }));
  return { ...stock, printer: { ...stock.printer, offers } };
}

export async function setBook(read: ReadBook): Promise<SetBook> {
  const { world, collection } = read;
  const settings = bookSettingsOf(world.folder, collection, {});
  const stock = stockOf({}, settings);
  const trim = trimOf({ binding: stock.printer.binding }, settings);
  checkOffered(trim, stock);
  const prepared = prepareBook(world, collection, settings);
  await loadPictures(world.gallery, prepared.pictures, {});
  const bound = pagesOf(prepared, trim, atAnyLength(stock));
  return { ...read, prepared, bound, volume: { ...stock, trim, pages: bound.pages.length } };
}

/** Why the printer would refuse the book's length, if it would. */
export function lengthFault(volume: Volume): string | undefined {
  const { min, max } = pageLimits(volume.trim, volume);
  const start = `It has ${counted(volume.pages, "page")}, and ${profileName(volume.printer)}`;
  if (volume.pages < min) return `${start} needs at least ${min}. Add puzzles, or the worked solutions.`;
  return volume.pages > max ? `${start} takes at most ${max}. Use fewer puzzles, or a larger trim.` : undefined;
}

class OpenBook {
  #world: BenchWorld;
  #now?: { stamp: string; read: Promise<ReadBook>; set?: Promise<SetBook> };
  readonly #name: string;

  constructor(folder: string, name: string) {
    [this.#world, this.#name] = [new BenchWorld(folder), name];
  }

  read(): Promise<ReadBook> {
    const [world, stamp] = [this.#world.current(), stampOf(this.#world.folder)];
    if (world !== this.#world || stamp !== this.#now?.stamp) {
      world.recall.nextRound();
      const stored = readCollectionFolder(world.folder, this.#name, { recall: world.recall });
      [this.#world, this.#now] = [world, { stamp, read: stored.then((one) => readBook(world, one)) }];
    }
    return this.#now!.read;
  }

  set(): Promise<SetBook> {
    const read = this.read();
    return (this.#now!.set ??= read.then(setBook));
  }
}

/** Each holds all of its pages. */
const MOST_OPEN = 3;
const openBooks = (): Map<string, OpenBook> => new Map();

export function bookOn(bench: Bench, name: string): OpenBook {
  const open = bench.state(openBooks);
  if (!open.has(name) && open.size >= MOST_OPEN) open.delete([...open.keys()][0]);
  return kept(open, name, () => new OpenBook(bench.folder, name));
}
