// Version 1.0 kept no record of what it published. What it left in dist, and the settings, still tell.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ZebrapressError } from "../base/errors.ts";
import type { StoredPuzzle } from "../puzzle/stored.ts";
import { listCollections } from "./collection/folders.ts";
import { loadCollection } from "./collection/load.ts";
import { puzzleFilesIn, readManifest, untouched } from "./collection/manifest.ts";
import { filesIn, isFolder } from "./disk/content.ts";
import { puzzlesIn } from "./disk/layout.ts";
import { findRecipe } from "./recipe.ts";
import { shelfFolder } from "./shelf.ts";
import { loadSiteSettings } from "./site/settings-file.ts";
import type { Workspace } from "./workspace/workspace.ts";

/** Only that version's pages say exactly this before their puzzle. */
const PUZZLE_ON_PAGE = /<script type="application\/json">(\{"puzzle":.*?)<\/script>/s;

/** The puzzles that the site in dist has, even if their collection is gone, and whether it had an address. */
function onPages(folder: string): { puzzle: StoredPuzzle; addressed: boolean }[] {
  const home = join(folder, "dist", "puzzles");
  return (isFolder(home) ? readdirSync(home) : []).flatMap((id) => {
    const page = join(home, id, "index.html");
    const html = existsSync(page) ? readFileSync(page, "utf8") : "";
    const [, json] = PUZZLE_ON_PAGE.exec(html) ?? [];
    const addressed = html.includes('<link rel="canonical" href="http');
    return json ? [{ puzzle: (JSON.parse(json) as { puzzle: StoredPuzzle }).puzzle, addressed }] : [];
  });
}

/** In a screen edition, each QR code is a link too. */
const linkedIds = (book: string): string[] =>
  [...readFileSync(book, "latin1").matchAll(/\/URI \([^\n]*\/puzzles\/([0-9a-f]{12})\/\)/g)].map(([, id]) => id);

/** A fault in a file of the user's own must not stop the collection from being made anew. */
async function puzzlesOf(workspace: Workspace, name: string): Promise<StoredPuzzle[]> {
  try {
    return (await loadCollection(workspace, name)).puzzles;
  } catch (error) {
    if (!(error instanceof ZebrapressError)) throw error;
    const home = join(puzzlesIn(workspace.folder), name);
    const manifest = readManifest(home);
    return puzzleFilesIn(home).flatMap((file) => (untouched(home, file, manifest) as StoredPuzzle | undefined) ?? []);
  }
}

/** The puzzles that may have been published with no record. In doubt a puzzle is kept, which costs little. */
export async function publishedUnrecorded(workspace: Workspace): Promise<StoredPuzzle[]> {
  const { folder } = workspace;
  const [pages, books] = [onPages(folder), filesIn(shelfFolder(folder), /\.pdf$/)];
  const linked = new Set(books.flatMap(linkedIds));
  const found = pages.filter(({ puzzle, addressed }) => addressed || linked.has(puzzle.id)).map(({ puzzle }) => puzzle);
  for (const name of listCollections(folder)) {
    const isOld = readManifest(join(puzzlesIn(folder), name))?.generator === 1;
    // A printer's edition has no links to tell by.
    const wentToPress = books.some((book) => basename(book).startsWith(`${name}-`) && book.endsWith("-interior.pdf"));
    const whole =
      isOld && (wentToPress || Boolean(findRecipe(folder, name)?.book.site ?? loadSiteSettings(folder).url));
    if (whole || linked.size > 0)
      found.push(...(await puzzlesOf(workspace, name)).filter(({ id }) => whole || linked.has(id)));
  }
  return found;
}
