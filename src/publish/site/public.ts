import { InputError } from "../../base/errors.ts";
import type { Reporter } from "../../base/report.ts";
import { FAMILY_TABLE } from "../../family/table.ts";
import { listLanguages, loadTheme, shippedOfFamily } from "../../project/catalogue.ts";
import type { Collection } from "../../project/collection/collection.ts";
import { loadCollections } from "../../project/collection/load.ts";
import type { Disk } from "../../project/disk/disk.ts";
import { publicSummary } from "../../project/public/summary.ts";
import { publicView, unlistedPuzzles, type PublicView } from "../../project/public/view.ts";
import { readShelf, type ShelvedBook } from "../../project/shelf.ts";
import { SITE_SETTINGS } from "../../project/site/settings-file.ts";
import type { SiteSettings } from "../../project/site/settings.ts";
import { interruptibly } from "../../project/workspace/interrupt.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import type { Unlisted } from "../../web/archive/job.ts";
import { familyOfTheme, type AnyTheme } from "../../words/theme/any-theme.ts";

/** All of a folder that its site may show. The pictures that it publishes are those of these puzzles and themes. */
export interface PublicContent {
  view: PublicView;
  /** Puzzles that have pages, but are in no list. */
  unlisted: (Unlisted & { puzzle: AnyPuzzle })[];
  /** Those that the make page offers. */
  themes: AnyTheme[];
  books: ShelvedBook[];
  /** The whole collections of which it shows a sample, for their covers. */
  sampled: Collection[];
  /** The same in lines for the user. */
  summary: string[];
}

/** The built-in themes, and those of the user's that `make` names. Any other may hold a class's names and photos. */
async function offeredThemes(disk: Disk, make: readonly string[]): Promise<AnyTheme[]> {
  const parts = await Promise.all(Object.values(FAMILY_TABLE).map((family) => family.themes()));
  const themes = parts.flatMap((part) =>
    listLanguages(disk).flatMap(({ code }) => shippedOfFamily(part, disk, code, make)),
  );
  for (const name of make) {
    const theme = await loadTheme(disk, name).catch((error: unknown) => {
      throw error instanceof InputError
        ? new InputError(`${SITE_SETTINGS}, make: ${error.problem}`, error.remedy)
        : error;
    });
    const same = themes.findIndex(
      (one) => one.id === theme.id && one.language === theme.language && familyOfTheme(one) === familyOfTheme(theme),
    );
    themes[same < 0 ? themes.length : same] = theme;
  }
  return themes;
}

/** Decides what is public, for the integration, `dev`, `site` and `build` alike. */
export async function publicContent(
  workspace: Workspace,
  disk: Disk,
  { make = [] }: SiteSettings,
  addressed: boolean,
  reporter: Reporter,
): Promise<PublicContent> {
  const { folder } = workspace;
  const all = await loadCollections(workspace, reporter);
  if (all.length === 0)
    throw new InputError(
      "There are no puzzles in content/puzzles to make a site of.",
      "Make some with `zebrapress puzzles`, or run `zebrapress build` for the puzzles, the books and the site.",
    );
  const view = await publicView(workspace, all, addressed);
  const places = new Map(
    all
      .filter(({ publish }) => publish !== "none")
      .flatMap(({ title, book, puzzles }) =>
        puzzles.map(({ id }, index) => [id, { title: book.title || title, number: index + 1, total: puzzles.length }]),
      ),
  );
  const paged = await interruptibly(() => unlistedPuzzles(folder, all, view.unlisted));
  const books = readShelf(folder).filter((book) =>
    all.some(({ name, publish }) => name === book.collection && publish === "all"),
  );
  return {
    view,
    unlisted: paged.map((one) => ({ ...one, book: places.get(one.puzzle.id) })),
    themes: await offeredThemes(disk, make),
    books,
    sampled: all.filter(({ publish }) => publish === "sample"),
    summary: publicSummary(all, view, books, make),
  };
}
