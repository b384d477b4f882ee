import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { loadLanguage } from "../../project/catalogue.ts";
import type { Collection } from "../../project/collection/collection.ts";
import { readShelf, shelfFolder } from "../../project/shelf.ts";
import { loadSiteSettings, SITE_SETTINGS } from "../../project/site/settings-file.ts";
import { PACKAGE_ROOT } from "../../project/disk/package.ts";
import { copy } from "../../project/disk/write.ts";
import { beginRecord, recordPublished, retiredPuzzles, retirementNote } from "../../project/published.ts";
import { InputError } from "../../base/errors.ts";
import { addressFrom, type Address } from "../../project/site/address.ts";
import { withLengths } from "../../web/archive/book-length.ts";
import type { SiteBook, SiteJob } from "../../web/archive/job.ts";
import type { SiteSettings } from "../../project/site/settings.ts";
import { interruptibly } from "../../project/workspace/interrupt.ts";
import { distinct } from "../../web/archive/puzzle-index.ts";
import { runAstro } from "../astro/run.ts";
import { loadCollections } from "../../project/collection/load.ts";
import { contentsOf } from "../print/fingerprint.ts";
import { counted, type Reporter } from "../../base/report.ts";
import type { Asset } from "./assets.ts";
import { writeSchedules } from "./daily.ts";
import { prepareJob } from "./job.ts";
import { addServiceWorker } from "./scripts.ts";
import { checkOutput, filesIn, INVENTORY, publish, realPath } from "./output.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";

export interface SiteOptions {
  /** The folder to write; dist by default. */
  out?: string;
  /** The path that the site will stand under, such as /club/. */
  base?: string;
  /** Its public address. */
  site?: string;
}

export interface SitePlan {
  out: string;
  address: Address;
  settings: SiteSettings;
}

/** Books that are printed while the pages are rendered. */
export interface Printing {
  books: readonly SiteBook[];
  /** `rendering` is the pages' own work, which the browser should wait for. */
  print(rendering: Promise<unknown>): Promise<unknown>;
}

export interface BuiltSite {
  out: string;
  puzzles: number;
  books: number;
}

/** Checks the options and the settings, and changes nothing. */
export function planSite(folder: string, options: SiteOptions = {}): SitePlan {
  const settings = loadSiteSettings(folder);
  try {
    settings.language = loadLanguage(folder, settings.language).code;
  } catch (error) {
    if (!(error instanceof InputError) || !error.problem.includes(`"${settings.language}"`)) throw error;
    throw new InputError(`${SITE_SETTINGS}: ${error.problem}`, error.remedy);
  }
  return { out: checkOutput(folder, options.out), address: addressFrom(options, settings.url), settings };
}

async function makeAll(assets: readonly Asset[]): Promise<[string, string | Uint8Array][]> {
  const made: [string, string | Uint8Array][] = [];
  for (const { path, make } of assets) made.push([path, await make()]);
  return made;
}

/** A site in dist keeps the books that are there. Anywhere else it needs copies of those that it offers. */
function copyBooks(folder: string, { collections }: SiteJob, staged: string): void {
  const names = collections.flatMap(({ books }) => books.flatMap(({ file, cover }) => [file, cover]));
  for (const name of new Set(names)) copy(join(shelfFolder(folder), name), join(staged, "books", name));
}

function noteStaleBooks(folder: string, collections: readonly Collection[], reporter: Reporter): void {
  const shelf = readShelf(folder);
  for (const { name, puzzles } of collections) {
    const now = contentsOf(puzzles);
    if (shelf.some(({ collection, contents = now }) => collection === name && contents !== now))
      reporter.note(
        `${name}: its puzzles have changed since its books were printed. Run \`zebrapress build\` before you publish.`,
      );
  }
}

function fillInLengths(folder: string, { languages }: SiteJob, staged: string): void {
  const books = readShelf(folder);
  // Most pages are puzzles, and none of those offers a book.
  for (const path of filesIn(staged).filter((file) => file.endsWith(".html") && !file.startsWith("puzzles/"))) {
    const html = readFileSync(join(staged, path), "utf8");
    const filled = withLengths(html, books, languages);
    if (filled !== html) writeFileSync(join(staged, path), filled);
  }
}

/** Builds the archive from the puzzles that exist, and the books that exist or are `printing`. */
export async function buildSite(
  workspace: Workspace,
  options: SiteOptions,
  reporter: Reporter,
  printing?: Printing,
): Promise<BuiltSite> {
  const { folder } = workspace;
  const { out, address, settings } = planSite(folder, options);
  const collections = await loadCollections(workspace, reporter);
  if (collections.length === 0)
    throw new InputError(
      "There are no puzzles in content/puzzles to make a site of.",
      "Make some with `zebrapress puzzles`, or run `zebrapress build` for the puzzles, the books and the site.",
    );
  const listed = distinct(collections.flatMap((collection) => collection.puzzles));
  const puzzles = listed.length;
  reporter.note(`Building the site: ${counted(puzzles, "puzzle")} in ${counted(collections.length, "collection")}`);

  await beginRecord(workspace);
  const retired = await interruptibly(() => retiredPuzzles(folder, new Set(listed.map(({ id }) => id))));
  if (retired.length > 0) reporter.note(retirementNote(retired.length));

  const [job, assets, schedules] = prepareJob(
    workspace,
    settings,
    address,
    collections,
    retired,
    printing?.books ?? readShelf(folder),
  );
  // Astro works in its own process meanwhile. If the rest fails, it is stopped with the workspace.
  const rendering = runAstro(workspace, { source: "site", job, base: address.base });
  rendering.catch(() => {});
  const steps = [printing?.print(rendering), makeAll(assets)] as const;
  await Promise.allSettled(steps);
  const [, made] = await Promise.all(steps);
  const staged = await rendering;
  copy(join(PACKAGE_ROOT, "public"), staged);
  fillInLengths(folder, job, staged);
  for (const [path, data] of [...made, [".nojekyll", ""] as const]) {
    mkdirSync(dirname(join(staged, path)), { recursive: true });
    writeFileSync(join(staged, path), data);
  }
  addServiceWorker(staged, job);
  if (realPath(join(out, "books")) !== realPath(shelfFolder(folder))) copyBooks(folder, job, staged);
  const own = join(folder, "public");
  const filter = (path: string): boolean => ![INVENTORY, ".git", ".DS_Store"].includes(basename(path));
  if (existsSync(own)) copy(own, staged, { dereference: true, filter });
  if (address.origin) await recordPublished(workspace, listed);
  writeSchedules(folder, schedules);
  publish(workspace, staged, out, address.base, reporter);

  if (!printing) noteStaleBooks(folder, collections, reporter);
  if (!address.origin)
    reporter.note(`Before you publish, give the site's address with --site or as "url" in ${SITE_SETTINGS}.`);
  else if (address.base !== "/")
    reporter.note(
      `Crawlers read robots.txt only at a host's root, so ours under ${address.base} does nothing. ` +
        `Add the line "Sitemap: ${address.origin}${address.base}sitemap.xml" to ${address.origin}/robots.txt.`,
    );
  return { out, puzzles, books: job.collections.flatMap(({ books }) => books).length };
}
