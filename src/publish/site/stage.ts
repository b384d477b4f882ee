// Makes a whole site in a scratch folder.
import type { Printing, SitePlan } from "./plan.ts";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Collection } from "../../project/collection/collection.ts";
import { PACKAGE_ROOT } from "../../project/disk/package.ts";
import { copy } from "../../project/disk/write.ts";
import type { Retired } from "../../project/published.ts";
import { readShelf, shelfFolder } from "../../project/shelf.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import { withLengths } from "../../web/archive/book-length.ts";
import type { SiteJob } from "../../web/archive/job.ts";
import { runAstro } from "../astro/run.ts";
import type { Asset } from "./assets.ts";
import type { Schedules } from "./daily.ts";
import { prepareJob } from "./job.ts";
import { pageKeys, reusePages, type LastSite } from "./last-site.ts";
import { copiesBooks, filesIn, INVENTORY } from "./output.ts";
import { addServiceWorker } from "./scripts.ts";

export interface Staging extends SitePlan {
  collections: Collection[];
  retired: readonly Retired[];
  printing: Printing;
  last?: LastSite;
}

export interface StagedSite extends Pick<LastSite, "pages"> {
  staged: string;
  schedules: Schedules;
}

async function makeAll(assets: readonly Asset[]): Promise<[string, string | Uint8Array][]> {
  const made: [string, string | Uint8Array][] = [];
  for (const { path, make } of assets) made.push([path, await make()]);
  return made;
}

function copyBooks(folder: string, { collections }: SiteJob, staged: string): void {
  const names = collections.flatMap(({ books }) => books.flatMap(({ file, cover }) => [file, cover]));
  for (const name of new Set(names)) copy(join(shelfFolder(folder), name), join(staged, "books", name));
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

export async function stageSite(workspace: Workspace, staging: Staging): Promise<StagedSite> {
  const { folder } = workspace;
  const { out, address, settings, collections, retired, printing, last } = staging;
  const [job, assets, schedules] = prepareJob(workspace, settings, address, collections, retired, printing.books);
  const [staged, own] = [workspace.scratch("staged"), join(folder, "public")];
  // A page of the user's own takes the place of ours, and must not be taken for it later.
  const pages = Object.fromEntries(
    Object.entries(pageKeys(job, collections)).filter(([page]) => !existsSync(join(own, page))),
  );
  const skipped = reusePages(last, pages, out, staged);
  // The pages are rendered in a process of their own meanwhile. If the rest fails, it is stopped with the workspace.
  const steps = [
    printing.print(),
    makeAll(assets),
    runAstro(workspace, { source: "site", job, base: address.base, out: staged, skipped }),
  ] as const;
  await Promise.allSettled(steps);
  const [, made] = await Promise.all(steps);
  copy(join(PACKAGE_ROOT, "public"), staged);
  fillInLengths(folder, job, staged);
  for (const [path, data] of [...made, [".nojekyll", ""] as const]) {
    mkdirSync(dirname(join(staged, path)), { recursive: true });
    writeFileSync(join(staged, path), data);
  }
  addServiceWorker(staged, job);
  if (copiesBooks(folder, out)) copyBooks(folder, job, staged);
  const filter = (path: string): boolean => ![INVENTORY, ".git", ".DS_Store"].includes(basename(path));
  if (existsSync(own)) copy(own, staged, { dereference: true, filter });
  return { staged, schedules, pages };
}
