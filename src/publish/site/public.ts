import { InputError } from "../../base/errors.ts";
import type { Reporter } from "../../base/report.ts";
import { listLanguages, listThemes } from "../../project/catalogue.ts";
import { loadCollections } from "../../project/collection/load.ts";
import type { Disk } from "../../project/disk/disk.ts";
import { publicView, unlistedPuzzles, type PublicView } from "../../project/public/view.ts";
import { readShelf, type ShelvedBook } from "../../project/shelf.ts";
import { interruptibly } from "../../project/workspace/interrupt.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import type { Theme } from "../../words/theme/theme.ts";

/** All of a folder that its site may show. The pictures that it publishes are those of these puzzles and themes. */
export interface PublicContent {
  view: PublicView;
  /** Puzzles that have pages, but are in no list. */
  retired: { puzzle: StoredPuzzle; file: string }[];
  /** Those that the make page offers. */
  themes: Theme[];
  books: ShelvedBook[];
}

/** Decides what is public, for the integration, `dev`, `site` and `build` alike. */
export async function publicContent(
  workspace: Workspace,
  disk: Disk,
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
  return {
    view,
    retired: await interruptibly(() => unlistedPuzzles(folder, all, view.unlisted)),
    themes: listLanguages(disk).flatMap(({ code }) => listThemes(disk, code)),
    books: readShelf(folder).filter((book) =>
      all.some(({ name, publish }) => name === book.collection && publish === "all"),
    ),
  };
}
