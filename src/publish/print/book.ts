import { join, relative } from "node:path";
import type { Browser } from "puppeteer-core";
import type { InteriorFlags } from "../../book/interior.ts";
import { BOOKLET_SHEETS, type Binding } from "../../book/printers.ts";
import { stockOf, trimOf, type ContentFlags, type StockFlags } from "../../book/resolve.ts";
import type { Edition } from "../../book/settings.ts";
import { INCH, type Trim } from "../../book/trims.ts";
import { checkOffered, type Volume } from "../../book/volume.ts";
import type { Collection } from "../../project/collection/collection.ts";
import { shelfFolder } from "../../project/shelf.ts";
import { CheckError, InputError } from "../../base/errors.ts";
import { HOME_PAPERS } from "../../book/either-paper.ts";
import { bookFileName, shelve, type ShelfOptions } from "./shelf.ts";
import { namedBrowser } from "../browser.ts";
import { coverPicture, wrapCover } from "../cover/covers.ts";
import type { PreflightReport } from "../preflight/preflight.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { documentOf } from "./document.ts";
import { prepareBook, typecaseOf, type Book } from "../../prepare/manuscript.ts";
import { checkListing, listingOf, writeListing } from "./listing.ts";
import { folderPath, pdfPath } from "./output.ts";
import { Press, inBrowser } from "./press.ts";
import { samePath, writeFileWhole } from "../../project/disk/write.ts";
import { counted, type Reporter } from "../../base/report.ts";
import { recordPublished } from "../../project/published.ts";
import { interruptibly } from "../../project/workspace/interrupt.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import { settingsOf } from "./settings.ts";
import { frontCover } from "../../prepare/cover.ts";
import { DiskWorld } from "../../project/world.ts";

/** Each overrides the recipe's `book:`. */
export interface BookOptions extends ShelfOptions, StockFlags, ContentFlags, InteriorFlags {
  /** Such as `6x9` or `a4`. */
  trim?: string;
  /** `screen`, unless a cover, a binding or an ink is asked for. */
  edition?: Edition;
  /** Where to write the book, and the wrap-around cover of a print edition. */
  out?: string;
  cover?: string;
  /** A folder for the front cover and sample pages as images. */
  listing?: string;
}

export interface BuiltBook {
  /** Absolute paths. */
  file: string;
  cover?: string;
  pages: number;
  /** For a print edition: the interior's, then the cover's. */
  reports: PreflightReport[];
}

/** Checks the finished files. If one fails, neither replaces what was there. */
async function preflight(
  { folder, cache }: Workspace,
  { manuscript }: Book,
  volume: Volume,
  interior: Uint8Array,
  cover?: Uint8Array,
): Promise<PreflightReport[]> {
  const { formatReport, preflightCover, preflightInterior } = await import("../preflight/preflight.ts");
  const { largePrint, clearPrint } = manuscript.settings;
  const reports = [await preflightInterior(interior, { ...volume, folder, largePrint, clearPrint })];
  if (cover) reports.push(await preflightCover(cover, { ...volume, folder }));
  const failed = reports.find((report) => report.failures.length > 0);
  if (!failed) return reports;
  const copy = join(cache, `failed-${failed.part}.pdf`);
  writeFileWhole(copy, failed.part === "cover" ? cover! : interior);
  throw new CheckError(
    formatReport(failed),
    `Nothing was replaced. The file that failed is ${relative(folder, copy)}.`,
  );
}

const ENDINGS: Readonly<Record<Binding, string>> = {
  paperback: "-interior",
  hardcover: "-hardcover-interior",
  coil: "-coil-interior",
  booklet: "-booklet",
};

function isForPress(options: BookOptions): boolean {
  const flag = (["cover", "binding", "ink"] as const).find((name) => options[name] !== undefined);
  if (flag === undefined || options.edition !== "screen") return flag !== undefined || options.edition === "print";
  throw new InputError(
    flag === "cover"
      ? "--cover writes the cover of a printed book, but the screen edition has its own as page 1."
      : `--${flag} is for a printed book, and not for the screen edition.`,
    `Use --edition print, or leave --${flag} out.`,
  );
}

/** More sheets than this will not fold flat, or take an office's staples. */
const FOLDABLE = 16;

async function bookletOf(
  book: Book,
  trim: Trim,
  interior: Uint8Array,
  reporter: Reporter,
): Promise<{ pdf: Uint8Array; sides: number }> {
  const { imposeBooklet } = await import("./booklet.ts");
  const front = await coverPicture(book.world, book.cover, trim, (300 * trim.width) / INCH);
  const { pdf, sheets } = await imposeBooklet(interior, front, trim);
  const paper = BOOKLET_SHEETS[trim.name];
  reporter.note(
    `Print on both sides of ${counted(sheets, "sheet")} of ${paper}, flipping on the short edge, and fold.`,
  );
  if (sheets > FOLDABLE) reporter.note(`Over ${FOLDABLE} sheets are hard to fold. Fewer puzzles would suit a booklet.`);
  return { pdf, sides: 2 * sheets };
}

/** Prints one book, and for a printer checks it and draws its cover. */
export async function buildBook(
  workspace: Workspace,
  collection: Collection,
  options: BookOptions,
  reporter: Reporter,
): Promise<BuiltBook> {
  const { folder } = workspace;
  const { name } = collection;
  const forPress = isForPress(options);
  const settings = settingsOf(folder, collection, options);
  const stock = stockOf(options, settings);
  const { binding, lightestGrey } = stock.printer;
  const trim = trimOf({ trim: options.trim, binding: forPress ? binding : undefined }, settings);
  if (forPress) checkOffered(trim, stock);
  if (binding === "booklet" && options.cover !== undefined)
    throw new InputError("A booklet's cover is on its outer sheet.", "Leave --cover out.");
  const usual = join(shelfFolder(folder), bookFileName(name, trim, settings, forPress ? ENDINGS[binding] : ""));
  const listing = options.listing === undefined ? undefined : folderPath(folder, options.listing, "--listing");
  const file = pdfPath(folder, options.out ?? usual, "--out");
  const cover = options.cover === undefined ? undefined : pdfPath(folder, options.cover, "--cover");
  if (cover !== undefined && samePath(cover, file))
    throw new InputError("--out and --cover name the same file.", "A printer takes two files.");
  if (listing) checkListing(listing, name);
  namedBrowser(options);

  const book = await interruptibly(() => prepareBook(new DiskWorld(folder), collection, settings));
  const built: BuiltBook = { file, cover, pages: 0, reports: [] };
  const deliver = async (pdf: Uint8Array, pages: number, browser: Browser): Promise<void> => {
    built.pages = pages;
    const shelved = join(shelfFolder(folder), bookFileName(name, trim, collection.book));
    // The archive's own copy stays listed, with its true length.
    if (!forPress && file === usual && file === shelved && HOME_PAPERS.includes(trim))
      return shelve(
        folder,
        book,
        { collection: name, trim, pages, fingerprint: fingerprintOf(folder, collection, settings) },
        pdf,
      );
    if (forPress && binding === "booklet") {
      const booklet = await bookletOf(book, trim, pdf, reporter);
      built.pages = booklet.sides;
      return writeFileWhole(file, booklet.pdf);
    }
    const volume = { ...stock, trim, pages };
    const wrap = cover && (await inBrowser(book.cover.title, wrapCover(book.world, book.cover, volume, browser)));
    if (forPress) built.reports = await preflight(workspace, book, volume, pdf, wrap || undefined);
    writeFileWhole(file, pdf);
    if (cover && wrap) writeFileWhole(cover, wrap);
  };
  const press = new Press(workspace);
  // The pages are let go before the browser starts.
  const queue = async (): Promise<Uint8Array[] | undefined> => {
    const document = await interruptibly(() => documentOf(book, trim, forPress ? stock : undefined));
    press.add({ ...document, outline: { ...document.outline, lightestGrey } }, deliver);
    if (!listing) return undefined;
    return listingOf(document, await frontCover(book.world, book.cover, trim), typecaseOf(book));
  };
  const images = await queue();
  await press.run(options, reporter);
  if (listing && images) {
    writeListing(listing, name, images);
    reporter.note(`The front cover and ${counted(images.length - 1, "sample page")} are in ${options.listing}.`);
  }
  if (settings.site) await recordPublished(workspace, collection.puzzles);
  return built;
}
