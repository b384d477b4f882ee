// How much of the default books' puzzle pages is left to ruled lines.
import { silent } from "../../src/base/report.ts";
import { layoutFor } from "../../src/book/page/layout.ts";
import type { BoundPages } from "../../src/book/page/pages.ts";
import { ruledArea } from "../../src/book/parts/work.ts";
import { contentOf, stockOf } from "../../src/book/resolve.ts";
import { parseTrim } from "../../src/book/trims.ts";
import { gutterFor } from "../../src/book/volume.ts";
import { pagesOf, prepareBook, type PreparedBook } from "../../src/prepare/manuscript.ts";
import { loadCollection } from "../../src/project/collection/load.ts";
import { makePuzzles } from "../../src/project/revise/make.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
import { DiskWorld } from "../../src/project/world.ts";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { inEmptyFolder, report } from "./measure.ts";

const STOCK = stockOf({});

/** The ruled share of each puzzle page's type area. A page of notes between two puzzles counts as one. */
export function notesShares({ language, world, manuscript }: PreparedBook, bound: BoundPages): Map<number, number> {
  const { design, largePrint } = manuscript.settings;
  const format = { ...bound, language, design, largePrint, paperOf: world.paperOf };
  const { width, height } = layoutFor(format, gutterFor(STOCK.printer, bound.pages.length));
  const shareOn = (page: number): number => ruledArea(bound.pages[page - 1]) / (width * height);
  const shares = new Map<number, number>();
  bound.bookmarks.forEach(({ page, depth, title }, index) => {
    const next = bound.bookmarks[index + 1];
    if (depth === 0 || !/^\d+\. /.test(title) || !next) return;
    // After a chapter's last puzzle, a page that is all notes belongs to the next opener.
    const last = next.depth > 0 ? next.page - 1 : page + Number(page % 2 === 0 && shareOn(page + 1) < 0.9);
    for (let at = page; at <= Math.max(page, Math.min(last, next.page - 1)); at++) shares.set(at, shareOn(at));
  });
  return shares;
}

async function measureIn(folder: string): Promise<void> {
  const world = new DiskWorld(folder);
  for (const name of readdirSync(join(folder, "content/puzzles"))) {
    const collection = await withWorkspace(folder, (workspace) => loadCollection(workspace, name));
    const book = prepareBook(world, collection, contentOf({}, { ...collection.book, hints: false, solutions: false }));
    for (const trim of ["8.5x11", "6x9"]) {
      const shares = [...notesShares(book, pagesOf(book, parseTrim(trim), STOCK)).values()];
      const over = shares.filter((share) => share > 1 / 3).length;
      report(`${name}, ${trim}`, `${over} of ${shares.length} pages (${((100 * over) / shares.length).toFixed(1)}%)`);
    }
  }
}

/** `folder` has collections that are already made. */
export async function benchNotes(folder?: string): Promise<void> {
  if (folder) return measureIn(folder);
  await inEmptyFolder(async (empty) => {
    await makePuzzles(empty, {}, silent);
    await measureIn(empty);
  });
}
