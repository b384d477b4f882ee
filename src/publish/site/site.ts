import { basename, join, relative } from "node:path";
import { counted, type Reporter } from "../../base/report.ts";
import type { Collection } from "../../project/collection/collection.ts";
import { loadCollections } from "../../project/collection/load.ts";
import { keep, recall } from "../../project/disk/cache.ts";
import { keyOf } from "../../project/disk/digests.ts";
import { Disk } from "../../project/disk/disk.ts";
import { SITE_INVENTORY } from "../../project/disk/layout.ts";
import { copy } from "../../project/disk/write.ts";
import { recordBuiltSite } from "../../project/public/past.ts";
import { PUBLISHED } from "../../project/published.ts";
import { publicSummary } from "../../project/public/summary.ts";
import { publicView, type PublicView } from "../../project/public/view.ts";
import { withhold } from "../../project/public/withhold.ts";
import { contentsOf, readShelf, shelfFolder } from "../../project/shelf.ts";
import { addressFrom, type Address } from "../../project/site/address.ts";
import { loadSiteSettings, SITE_SETTINGS } from "../../project/site/settings-file.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import type { DiskWorld } from "../../project/world.ts";
import { runAstro } from "../astro/run.ts";
import { writeAssets } from "./assets.ts";
import { checkOutput, clearDist, copiesBooks, publish, readInventory } from "./output.ts";
import { addServiceWorker } from "./service-worker.ts";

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
  /** What is public, in lines for the user. */
  summary: string[];
}

export interface SitePlan {
  out: string;
  address: Address;
}

/** Checks the options and the settings, and changes nothing. */
export function planSite(folder: string, options: SiteOptions = {}): SitePlan {
  const { url } = loadSiteSettings(folder);
  return { out: checkOutput(folder, options.out), address: addressFrom(options, url) };
}

const listedIn = ({ collections }: PublicView): number =>
  new Set(collections.flatMap(({ puzzles }) => puzzles.map(({ id }) => id))).size;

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

/** Makes the whole site in a scratch folder, and swaps it in. */
async function writeSite(
  workspace: Workspace,
  world: DiskWorld,
  { out, address }: SitePlan,
  reporter: Reporter,
): Promise<void> {
  const { folder } = workspace;
  const site = await (await import("./job.ts")).prepareSite(workspace, world, address, reporter);
  const { job, view } = site;
  reporter.note(
    `Building the site: ${counted(listedIn(view), "puzzle")} in ${counted(job.collections.length, "collection")}`,
  );
  const [staged, own] = [workspace.scratch("staged"), join(folder, "public")];
  const copied = copiesBooks(folder, out);
  const assets = site.assets.filter(({ path }) => copied || !path.startsWith("books/"));
  const rendered = runAstro(workspace, {
    source: "site",
    job,
    base: address.base,
    out: staged,
    pages: listedIn(view) + view.unlisted.length,
  });
  // Both end before a failure is reported, so that nothing is left writing.
  const steps = [rendered, writeAssets(assets, staged)];
  await Promise.allSettled(steps);
  await Promise.all(steps);
  const filter = (path: string): boolean => ![SITE_INVENTORY, ".git", ".DS_Store"].includes(basename(path));
  world.watch(own);
  if (world.target(own)) copy(own, staged, { dereference: true, filter });
  addServiceWorker(staged, job, `${address.base}assets/`);
  await recordBuiltSite(workspace, view, address.origin !== "");
  publish(workspace, staged, out, address.base, reporter);
}

/** A site is not built again while all that it was made from, and every file of it, is as it was. */
async function updateSite(
  workspace: Workspace,
  plan: SitePlan,
  collections: readonly Collection[],
  view: PublicView,
  reporter: Reporter,
): Promise<void> {
  const [{ folder }, { out, address }] = [workspace, plan];
  const entry = `sites/${keyOf(relative(folder, out))}`;
  const whole = collections.map((collection) => ({ ...collection, files: [] }));
  const key = [address, whole, view.unlisted, view.schedules, readShelf(folder)];
  if (recall(new Disk(folder), entry, key)) {
    await recordBuiltSite(workspace, view, address.origin !== "");
    return reporter.note("The site is unchanged, and not built again.");
  }
  const world = new (await import("../../project/world.ts")).DiskWorld(folder);
  await writeSite(workspace, world, plan, reporter);
  // A build adds to the record, so it counts as it is after the build.
  world.watch(join(folder, PUBLISHED));
  for (const path of [SITE_INVENTORY, ...readInventory(out)!.files]) world.watch(join(out, path));
  if (copiesBooks(folder, out)) world.watch(shelfFolder(folder));
  keep(world, entry, key);
}

/** Builds the archive from the puzzles and the books that exist. */
export async function buildSite(workspace: Workspace, options: SiteOptions, reporter: Reporter): Promise<BuiltSite> {
  const { folder } = workspace;
  clearDist(folder, reporter);
  const plan = planSite(folder, options);
  const { address } = plan;
  const collections = await loadCollections(workspace, reporter);
  await withhold(workspace, collections, reporter);
  const view = await publicView(workspace, collections, address.origin !== "");
  await updateSite(workspace, plan, collections, view, reporter);

  noteStaleBooks(folder, collections, reporter);
  if (!address.origin)
    reporter.note(`Before you publish, give the site's address with --site or as "url" in ${SITE_SETTINGS}.`);
  else if (address.base !== "/")
    reporter.note(
      `Crawlers read robots.txt only at a host's root, so ours under ${address.base} does nothing. ` +
        `Add the line "Sitemap: ${address.origin}${address.base}sitemap.xml" to ${address.origin}/robots.txt.`,
    );
  const books = readShelf(folder).filter(({ collection }) => collections.some(({ name }) => name === collection));
  const summary = publicSummary(collections, view, books, loadSiteSettings(folder).make);
  return { out: plan.out, puzzles: listedIn(view), books: books.length, summary };
}
