// The files for a printer, and the site.
import { readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { z } from "zod";
import { HOME_PAPERS } from "../../book/either-paper.ts";
import { stockOf } from "../../book/resolve.ts";
import { loadCollection, loadCollections } from "../../project/collection/load.ts";
import { publicSummary } from "../../project/public/summary.ts";
import { publicView } from "../../project/public/view.ts";
import { loadSiteSettings } from "../../project/site/settings-file.ts";
import { settingIn } from "../../project/site/settings.ts";
import { formatReport } from "../../publish/preflight/report.ts";
import { call, cancellably } from "../bench.ts";
import { inBook } from "../store/places.ts";
import { checkInside } from "../store/survey.ts";
import { bookOn } from "../view/open-book.ts";

export const printEdition = call(
  inBook.extend({ edition: z.enum(["print", "screen"]) }),
  async (visit, { book, edition }) => {
    const { bench, folder, reporter } = visit;
    const { PreflightError, printBook } = await import("../../publish/print/book.ts");
    // Printing reads as the command does, and would take a cover image from outside the folder.
    const { world, collection } = await bookOn(bench, book).read();
    if (collection.book.cover?.image) checkInside(world.folder, join(folder, collection.book.cover.image));
    const cover = edition === "print" && stockOf({}, collection.book).printer.binding !== "booklet" ? true : undefined;
    const built = await cancellably(visit, async (workspace) =>
      printBook(workspace, await loadCollection(workspace, book, reporter), { edition, cover }, reporter),
    ).catch((error: unknown) =>
      error instanceof PreflightError
        ? { reports: error.reports, file: undefined, cover: undefined }
        : Promise.reject(error),
    );
    const files = Object.entries({ Pages: built.file, Cover: built.cover }).flatMap(([label, path]) => {
      if (path === undefined) return [];
      const url = bench.offer(path, { name: basename(path), bytes: () => readFileSync(checkInside(folder, path)) });
      return [{ label, path: relative(folder, path), url }];
    });
    const reports = built.reports.map((one) => ({ part: one.part, text: formatReport(one), failures: one.failures }));
    return { files, reports };
  },
);

/** What a build would make public. */
export const sitePlan = call(z.object({}), (visit) =>
  cancellably(visit, async (workspace) => {
    const settings = loadSiteSettings(visit.folder);
    const all = await loadCollections(workspace);
    const books = all.flatMap(({ name, publish }) =>
      publish === "all" ? HOME_PAPERS.map(() => ({ collection: name })) : [],
    );
    const view = await publicView(workspace, all, settings.url !== undefined);
    return {
      name: settingIn(settings.name, settings.language, settings),
      url: settings.url ?? "",
      publishing: Object.fromEntries(all.map(({ name, publish }) => [name, publish])),
      summary: publicSummary(all, view, books, settings.make),
    };
  }),
);

export const buildSite = call(z.object({}), async (visit) => {
  const { build } = await import("../../publish/build.ts");
  const { out, summary } = await cancellably(visit, () => build(visit.folder, {}, visit.reporter));
  return { out: relative(visit.folder, out), summary };
});
