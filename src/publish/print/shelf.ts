// The screen books in dist/books, which the archive offers.
import type { ZebrapressError } from "../../base/errors.ts";
import { counted, type Reporter } from "../../base/report.ts";
import { HOME_PAPERS } from "../../book/either-paper.ts";
import type { Collection } from "../../project/collection/collection.ts";
import { forgetAllBut, keep, recall } from "../../project/disk/cache.ts";
import { Disk } from "../../project/disk/disk.ts";
import { recordBook } from "../../project/public/past.ts";
import { withhold } from "../../project/public/withhold.ts";
import { contentsOf, readShelf, reshelve, shelvedOf, type ShelvedBook } from "../../project/shelf.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import { Failures, checkNamesApart } from "./failures.ts";
import type { Press } from "./press.ts";
import { bookSettingsOf } from "./settings.ts";
import { namedBrowser } from "../browsers/find.ts";

export interface ShelfOptions {
  /** The archive's address, for QR codes. */
  site?: string;
  /** The path of Chrome, Chromium or Edge. */
  browser?: string;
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
  let press: Press | undefined;
  const failures = new Failures(collections);
  const linked: Collection[] = [];
  let unchanged = 0;
  for (const collection of collections) {
    const fail = (error: unknown): void => failures.add(collection.name, error);
    try {
      checkNamesApart(collection, collections);
      const settings = bookSettingsOf(folder, collection, { site: options.site });
      if (settings.site) linked.push(collection);
      const entry = `books/${collection.name}/shelved`;
      const key = (): unknown => [{ ...collection, files: [] }, settings, shelvedOf(folder, collection.name)];
      if (recall(new Disk(folder), entry, key())) unchanged += HOME_PAPERS.length;
      else {
        // Layout takes longer to load than an unchanged shelf does to check.
        const [{ Press }, { queueBooks }] = await Promise.all([import("./press.ts"), import("./shelve.ts")]);
        const done = (world: Disk): void => keep(world, entry, key());
        await queueBooks((press ??= new Press(workspace)), folder, collection, settings, options, { done, fail });
      }
    } catch (error) {
      fail(error);
    }
  }
  if (unchanged > 0) reporter.note(`${counted(unchanged, "book")} unchanged, and not printed again.`);
  await press?.run(options, reporter);
  const names = collections.map(({ name }) => name);
  reshelve(folder, (book) => names.includes(book.collection));
  forgetAllBut(folder, "books", names);
  const books = readShelf(folder);
  for (const collection of collections)
    if (books.some((book) => book.collection === collection.name && book.contents === contentsOf(collection.puzzles)))
      await recordBook(workspace, collection, { codes: linked.includes(collection) });
  return { books, failure: failures.asOne() };
}
