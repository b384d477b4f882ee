import { join, relative } from "node:path";
import type { Browser } from "puppeteer-core";
import { stockOf, trimOf, type ContentFlags, type StockFlags } from "../../book/resolve.ts";
import type { Edition } from "../../book/settings.ts";
import type { Volume } from "../../book/volume.ts";
import type { Collection } from "../../project/collection/collection.ts";
import { shelfFolder } from "../../project/shelf.ts";
import { CheckError, InputError } from "../../base/errors.ts";
import { SHELF_TRIMS, bookFileName, shelve, type ShelfOptions } from "./shelf.ts";
import { namedBrowser } from "../browser.ts";
import { wrapCover } from "../cover/covers.ts";
import type { PreflightReport } from "../preflight/preflight.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { documentOf, prepareBook, settingsOf, type Book } from "./manuscript.ts";
import { pdfPath } from "./output.ts";
import { Press, inBrowser } from "./press.ts";
import { samePath, writeFileWhole } from "../../project/disk/write.ts";
import type { Reporter } from "../../base/report.ts";
import { recordPublished } from "../../project/published.ts";
import { interruptibly } from "../../project/workspace/interrupt.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";

/** Each overrides the recipe's `book:`. */
export interface BookOptions extends ShelfOptions, StockFlags, ContentFlags {
  /** Such as `6x9` or `a4`. */
  trim?: string;
  /** `screen`, unless a cover is asked for. */
  edition?: Edition;
  /** Where to write the book, and the wrap-around cover of a print edition. */
  out?: string;
  cover?: string;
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
  { cache }: Workspace,
  { folder, cover: facts }: Book,
  volume: Volume,
  interior: Uint8Array,
  cover?: Uint8Array,
): Promise<PreflightReport[]> {
  const { formatReport, preflightCover, preflightInterior } = await import("../preflight/preflight.ts");
  const reports = [await preflightInterior(interior, { ...volume, folder, largePrint: facts.largePrint })];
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

/** Prints one book, and for a printer checks it and draws its cover. */
export async function buildBook(
  workspace: Workspace,
  collection: Collection,
  options: BookOptions,
  reporter: Reporter,
): Promise<BuiltBook> {
  const { folder } = workspace;
  const { name } = collection;
  const forPress = (options.edition ?? (options.cover === undefined ? "screen" : "print")) === "print";
  if (options.cover !== undefined && !forPress)
    throw new InputError(
      "--cover writes the cover of a printed book, but the screen edition has its own as page 1.",
      "Use --edition print, or leave --cover out.",
    );
  const settings = settingsOf(folder, collection, options);
  const [trim, stock] = [trimOf(options, settings), stockOf(options, settings)];
  const usual = join(shelfFolder(folder), bookFileName(name, trim, settings, forPress ? "-interior" : ""));
  const file = pdfPath(folder, options.out ?? usual, "--out");
  const cover = options.cover === undefined ? undefined : pdfPath(folder, options.cover, "--cover");
  if (cover !== undefined && samePath(cover, file))
    throw new InputError("--out and --cover name the same file.", "A printer takes two files.");
  namedBrowser(options);

  const book = await interruptibly(() => prepareBook(folder, collection, settings));
  const built: BuiltBook = { file, cover, pages: 0, reports: [] };
  const deliver = async (pdf: Uint8Array, pages: number, browser: Browser): Promise<void> => {
    built.pages = pages;
    const shelved = join(shelfFolder(folder), bookFileName(name, trim, collection.book));
    // The archive's own copy stays listed, with its true length.
    if (!forPress && file === usual && file === shelved && SHELF_TRIMS.includes(trim))
      return shelve(
        book,
        { collection: name, trim, pages, fingerprint: fingerprintOf(folder, collection, settings) },
        pdf,
      );
    const volume = { ...stock, trim, pages };
    const wrap = cover && (await inBrowser(book.cover.title, wrapCover(folder, book.cover, volume, browser)));
    if (forPress) built.reports = await preflight(workspace, book, volume, pdf, wrap || undefined);
    writeFileWhole(file, pdf);
    if (cover && wrap) writeFileWhole(cover, wrap);
  };
  const press = new Press(workspace);
  press.add(await interruptibly(() => documentOf(book, trim, forPress ? stock : undefined)), deliver);
  await press.run(options, reporter);
  if (settings.site) await recordPublished(workspace, collection.puzzles);
  return built;
}
