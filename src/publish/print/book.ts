// One book, for the screen or for a printer.
import { join, relative } from "node:path";
import { CheckError, InputError } from "../../base/errors.ts";
import { counted, type Reporter } from "../../base/report.ts";
import { HOME_PAPERS } from "../../book/either-paper.ts";
import { parseNumbers } from "../../book/extract.ts";
import type { InteriorFlags } from "../../book/interior.ts";
import { stockOf, trimOf, type ContentFlags, type ResolvedSettings, type StockFlags } from "../../book/resolve.ts";
import type { Edition } from "../../book/settings.ts";
import type { Trim } from "../../book/trims.ts";
import { checkOffered, type Stock, type Volume } from "../../book/volume.ts";
import { frontCover } from "../../prepare/cover.ts";
import { prepareBook, typecaseOf, type PreparedBook } from "../../prepare/manuscript.ts";
import type { Collection } from "../../project/collection/collection.ts";
import { isInside } from "../../project/disk/inside.ts";
import { PRESS_FOLDER } from "../../project/disk/layout.ts";
import { writeFileWhole } from "../../project/disk/write.ts";
import { makePressFolder } from "../../project/press-folder.ts";
import { recordBook } from "../../project/public/past.ts";
import { recordPublished } from "../../project/published.ts";
import { shelfFolder } from "../../project/shelf.ts";
import { interruptibly } from "../../project/workspace/interrupt.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import { DiskWorld } from "../../project/world.ts";
import { loadPictures } from "../pictures.ts";
import { wrapCover } from "../cover/covers.ts";
import type { PreflightReport } from "../preflight/preflight.ts";
import { extractDocument, printDocumentOf } from "./document.ts";
import { checkListing, listingOf, writeListing } from "./listing.ts";
import { bookPaths, type BookPaths, type NamedPaths } from "./output.ts";
import { inBrowser } from "./press-browser.ts";
import { Press, type Delivery } from "./press.ts";
import { bookSettingsOf } from "./settings.ts";
import type { ShelfOptions } from "./shelf.ts";
import { bookName, shelve } from "./shelve.ts";
import { LastingRecall } from "../../project/disk/lasting.ts";
import { keep, recall } from "../../project/disk/cache.ts";
import { namedBrowser } from "../browsers/find.ts";

/** Each overrides the recipe's `book:`. */
export interface PrintBookOptions extends ShelfOptions, StockFlags, ContentFlags, InteriorFlags, NamedPaths {
  /** Such as `6x9` or `a4`. */
  trim?: string;
  /** `screen`, unless a cover, a binding or an ink is asked for. */
  edition?: Edition;
  /** Only these puzzles' pages, such as `12,30-32`. */
  only?: string;
}

export interface BuiltBook extends BookPaths {
  pages: number;
  /** For a print edition: the interior's, then the cover's. */
  reports: PreflightReport[];
}

export class PreflightError extends CheckError {
  readonly reports: readonly PreflightReport[];

  constructor(problem: string, remedy: string, reports: readonly PreflightReport[]) {
    super(problem, remedy);
    this.reports = reports;
  }
}

function isForPress(options: PrintBookOptions): boolean {
  const flag = (["cover", "binding", "ink"] as const).find((name) => options[name] !== undefined);
  if (flag === undefined || options.edition !== "screen") return flag !== undefined || options.edition === "print";
  throw new InputError(
    flag === "cover"
      ? "--cover writes the cover of a printed book, but the screen edition has its own as page 1."
      : `--${flag} is for a printed book, and not for the screen edition.`,
    `Use --edition print, or leave --${flag} out.`,
  );
}

/** Checks the finished files. If one fails, neither replaces what was there. */
async function preflight(
  { folder, cache }: Workspace,
  { world, manuscript }: PreparedBook,
  volume: Volume,
  interior: Uint8Array,
  cover?: Uint8Array,
): Promise<PreflightReport[]> {
  const { formatReport, preflightCover, preflightInterior } = await import("../preflight/preflight.ts");
  const { largePrint, clearPrint } = manuscript.settings;
  const reports = [await preflightInterior(interior, { ...volume, world, largePrint, clearPrint })];
  if (cover) reports.push(await preflightCover(cover, { ...volume, world }));
  const failed = reports.find((report) => report.failures.length > 0);
  if (!failed) return reports;
  const copy = join(cache, `failed-${failed.part}.pdf`);
  writeFileWhole(copy, failed.part === "cover" ? cover! : interior);
  const remedy = `Nothing was replaced. The file that failed is ${relative(folder, copy)}.`;
  throw new PreflightError(formatReport(failed), remedy, reports);
}

/** Every print edition ends here: it is imposed or checked, and then written. */
async function finishPrintEdition(
  workspace: Workspace,
  book: PreparedBook,
  volume: Volume,
  paths: BookPaths,
  interior: Uint8Array,
  wrap: Uint8Array | undefined,
  reporter: Reporter,
): Promise<BuiltBook> {
  const booklet =
    volume.printer.binding === "booklet" &&
    (await (await import("./booklet.ts")).bookletOf(book, volume.trim, interior, reporter));
  const reports = booklet ? [] : await preflight(workspace, book, volume, interior, wrap);
  writeFileWhole(paths.file, booklet ? booklet.pdf : interior);
  if (paths.cover && wrap) writeFileWhole(paths.cover, wrap);
  return { ...paths, pages: booklet ? booklet.sides : volume.pages, reports };
}

/** An extract is no book: it is not preflighted, takes no book's place, and fixes no numbers. */
async function printExtract(
  workspace: Workspace,
  collection: Collection,
  { only = "", ...options }: PrintBookOptions,
  { settings, trim, stock }: { settings: ResolvedSettings; trim: Trim; stock?: Stock },
  reporter: Reporter,
): Promise<BuiltBook> {
  const { folder } = workspace;
  if (options.cover ?? options.listing)
    throw new InputError("--only prints some pages, with no cover or listing.", "Leave out one or the other.");
  const numbers = parseNumbers(only, collection.puzzles.length);
  const name = `${bookName(collection.name, trim, settings)}-extract`;
  const out = options.out ?? join(PRESS_FOLDER, `${name}.pdf`);
  const { file } = bookPaths(folder, name, { out }, undefined, collection.publish === "all");
  const world = new DiskWorld(folder);
  const book = await interruptibly(() => prepareBook(world, collection, settings));
  await loadPictures(world.gallery, book.pictures, options);
  const [press, document] = [
    new Press(workspace),
    await interruptibly(() => extractDocument(book, trim, numbers, stock)),
  ];
  press.add(document, (pdf) => {
    if (isInside(join(folder, PRESS_FOLDER), file)) makePressFolder(folder);
    writeFileWhole(file, pdf);
  });
  await press.run(options, reporter);
  if (settings.site !== undefined)
    recordPublished(
      folder,
      numbers.map((number) => collection.puzzles[number - 1]),
    );
  return { file, pages: document.pages.length, reports: [] };
}

export async function printBook(
  workspace: Workspace,
  collection: Collection,
  options: PrintBookOptions,
  reporter: Reporter,
): Promise<BuiltBook> {
  const { folder } = workspace;
  const { name } = collection;
  const forPress = isForPress(options);
  const settings = bookSettingsOf(folder, collection, options);
  const stock = stockOf(options, settings);
  const binding = forPress ? stock.printer.binding : undefined;
  const trim = trimOf({ trim: options.trim, binding }, settings);
  if (forPress) checkOffered(trim, stock);
  if (options.only !== undefined)
    return printExtract(
      workspace,
      collection,
      options,
      { settings, trim, stock: forPress ? stock : undefined },
      reporter,
    );
  const edition = bookName(name, trim, settings);
  const paths = bookPaths(folder, edition, options, binding, collection.publish === "all");
  if (paths.listing) checkListing(paths.listing, name);
  namedBrowser(options);
  const press = new Press(workspace);
  const planned = { settings, trim, stock, forPress, edition, paths };
  return press.warmedFor(options, reporter, () =>
    printEdition(workspace, press, collection, planned, options, reporter),
  );
}

/** What a book's settings and flags come to. */
interface PlannedEdition {
  settings: ResolvedSettings;
  trim: Trim;
  stock: Stock;
  forPress: boolean;
  /** The name of its files. */
  edition: string;
  paths: BookPaths;
}

async function printEdition(
  workspace: Workspace,
  press: Press,
  collection: Collection,
  { settings, trim, stock, forPress, edition, paths }: PlannedEdition,
  options: PrintBookOptions,
  reporter: Reporter,
): Promise<BuiltBook> {
  const [{ folder }, { name }, { lightestGrey }] = [workspace, collection, stock.printer];
  const binding = forPress ? stock.printer.binding : undefined;
  const world = new DiskWorld(folder);
  const keptAs = `editions/${edition}-${binding ?? "screen"}`;
  const workedOut = (world.recall = new LastingRecall(world, `${keptAs}.worked-out`, [settings, stock]));
  const book = await interruptibly(() => prepareBook(world, collection, settings));
  await loadPictures(world.gallery, book.pictures, options);
  // The archive's own copy stays listed, with its true length.
  const isShelved =
    HOME_PAPERS.includes(trim) &&
    edition === bookName(name, trim, collection.book) &&
    paths.file === join(shelfFolder(folder), `${edition}.pdf`);
  let built!: BuiltBook;
  let wrapped: Promise<Uint8Array> | undefined;
  const deliver: Delivery = async (pdf, pages) => {
    built = { ...paths, pages, reports: [] };
    if (Object.values(paths).some((path) => path && isInside(join(folder, PRESS_FOLDER), path)))
      makePressFolder(folder);
    if (forPress)
      built = await finishPrintEdition(workspace, book, { ...stock, trim, pages }, paths, pdf, await wrapped, reporter);
    else if (isShelved) await shelve(folder, book, { collection: name, trim, pages }, pdf);
    else writeFileWhole(paths.file, pdf);
  };
  // The pages are let go before they are printed.
  const queue = async (): Promise<{ pages: number; images?: Uint8Array[] }> => {
    const document = await interruptibly(() => printDocumentOf(book, trim, forPress ? stock : undefined));
    press.add(
      {
        ...document,
        keptAs,
        outline: { ...document.outline, lightestGrey },
      },
      deliver,
    );
    const pages = document.pages.length;
    if (!paths.listing) return { pages };
    return {
      pages,
      images: await listingOf(document, await frontCover(book.world, book.cover, trim), typecaseOf(book)),
    };
  };
  const { pages, images } = await queue();
  await press.run(options, reporter, (browser) => {
    if (!forPress || !paths.cover) return undefined;
    // Its fonts were read through the world, so the entry goes by all that the world has read.
    const keptCover = async (key: unknown, print: () => Promise<Uint8Array>): Promise<Uint8Array> => {
      const known = recall(world, `${keptAs}.cover`, key);
      const pdf = known ?? (await print());
      if (!known) keep(world, `${keptAs}.cover`, key, pdf);
      return pdf;
    };
    wrapped = inBrowser(
      book.cover.title,
      wrapCover(book.world, book.cover, { ...stock, trim, pages }, browser, keptCover),
    );
    // Its fault is reported when the pages are delivered.
    return wrapped;
  });
  workedOut.save();
  if (paths.listing && images) {
    writeListing(paths.listing, name, images);
    const samples = counted(images.length - 1, "sample page");
    reporter.note(`The front cover and ${samples} are in ${relative(folder, paths.listing) || "this folder"}.`);
  }
  await recordBook(workspace, collection, {
    codes: settings.site !== undefined,
    pressed: forPress && binding !== "booklet",
  });
  return built;
}
