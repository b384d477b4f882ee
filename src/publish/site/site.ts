import type { SitePlan, Printing } from "./plan.ts";
import { join } from "node:path";
import { loadLanguage } from "../../project/catalogue.ts";
import type { Collection } from "../../project/collection/collection.ts";
import { readShelf } from "../../project/shelf.ts";
import { loadSiteSettings, SITE_SETTINGS } from "../../project/site/settings-file.ts";
import { beginRecord, recordPublished, retiredPuzzles, retirementNote } from "../../project/published.ts";
import { InputError } from "../../base/errors.ts";
import { addressFrom } from "../../project/site/address.ts";
import { interruptibly } from "../../project/workspace/interrupt.ts";
import { distinct } from "../../web/archive/puzzle-index.ts";
import { loadCollections } from "../../project/collection/load.ts";
import { fileDigest } from "../../project/disk/digests.ts";
import { filesRead } from "../../project/disk/reads.ts";
import { contentsOf } from "../print/fingerprint.ts";
import { counted, type Reporter } from "../../base/report.ts";
import { writeSchedules } from "./daily.ts";
import { booksOf, inputsOf, isCurrent, lastSite, recordsOf, rememberSite } from "./last-site.ts";
import { checkOutput, copiesBooks, filesIn, INVENTORY, publish } from "./output.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";

export interface SiteOptions {
  /** The folder to write; dist by default. */
  out?: string;
  /** The path that the site will stand under, such as /club/. */
  base?: string;
  /** Its public address. */
  site?: string;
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

/** Brings the site in `out` up to date with the collections, and with the books once they are printed. */
async function update(
  workspace: Workspace,
  plan: SitePlan,
  collections: Collection[],
  { books, print }: Printing,
  reporter: Reporter,
): Promise<void> {
  const [{ folder }, { out, address }] = [workspace, plan];
  const listed = distinct(collections.flatMap(({ puzzles }) => puzzles));
  const offered = books.map(({ collection, trim, file, cover }) => ({ collection, trim, file, cover }));
  const [last, inputs] = [lastSite(folder, out), inputsOf(folder, collections, address, offered)];
  const shelf = (): string => booksOf(folder, copiesBooks(folder, out));
  let printed: Promise<unknown> | undefined;
  const printing = { books: offered, print: () => (printed ??= print()) };
  if (last && isCurrent(folder, out, last, inputs)) {
    await printing.print();
    if (last.books === shelf() && last.records === recordsOf(folder)) {
      if (last.retired > 0) reporter.note(retirementNote(last.retired));
      return reporter.note("The site is unchanged, and not built again.");
    }
  }

  await beginRecord(workspace);
  const retired = await interruptibly(() => retiredPuzzles(folder, new Set(listed.map(({ id }) => id))));
  if (retired.length > 0) reporter.note(retirementNote(retired.length));
  const { stageSite } = await import("./stage.ts");
  const { staged, schedules, pages } = await stageSite(workspace, { ...plan, collections, retired, printing, last });
  const files = Object.fromEntries(filesIn(staged).map((file) => [file, fileDigest(join(staged, file))]));
  if (address.origin) await recordPublished(workspace, listed);
  writeSchedules(folder, schedules);
  publish(workspace, staged, out, address.base, reporter);
  files[INVENTORY] = fileDigest(join(out, INVENTORY));
  const [records, read] = [recordsOf(folder), filesRead(folder)];
  rememberSite(folder, out, { inputs, records, books: shelf(), read, pages, files, retired: retired.length });
}

/** Builds the archive from the puzzles that exist, and the books that exist or are `printing`. */
export async function buildSite(
  workspace: Workspace,
  options: SiteOptions,
  reporter: Reporter,
  printing?: Printing,
): Promise<BuiltSite> {
  const { folder } = workspace;
  const plan = planSite(folder, options);
  const { out, address } = plan;
  const collections = await loadCollections(workspace, reporter);
  if (collections.length === 0)
    throw new InputError(
      "There are no puzzles in content/puzzles to make a site of.",
      "Make some with `zebrapress puzzles`, or run `zebrapress build` for the puzzles, the books and the site.",
    );
  const puzzles = distinct(collections.flatMap((collection) => collection.puzzles)).length;
  reporter.note(`Building the site: ${counted(puzzles, "puzzle")} in ${counted(collections.length, "collection")}`);

  const shelved = printing ?? { books: readShelf(folder), print: async () => {} };
  await update(workspace, plan, collections, shelved, reporter);

  if (!printing) noteStaleBooks(folder, collections, reporter);
  if (!address.origin)
    reporter.note(`Before you publish, give the site's address with --site or as "url" in ${SITE_SETTINGS}.`);
  else if (address.base !== "/")
    reporter.note(
      `Crawlers read robots.txt only at a host's root, so ours under ${address.base} does nothing. ` +
        `Add the line "Sitemap: ${address.origin}${address.base}sitemap.xml" to ${address.origin}/robots.txt.`,
    );
  const books = shelved.books.filter((book) => collections.some(({ name }) => name === book.collection)).length;
  return { out, puzzles, books };
}
