import type { Reporter } from "../../base/report.ts";
import { InputError } from "../../base/errors.ts";
import { listLanguages, listThemes } from "../../project/catalogue.ts";
import type { Collection } from "../../project/collection/collection.ts";
import { loadCollections } from "../../project/collection/load.ts";
import type { Disk } from "../../project/disk/disk.ts";
import { retiredPuzzles, type Retired } from "../../project/published.ts";
import { readShelf, type ShelvedBook } from "../../project/shelf.ts";
import { interruptibly } from "../../project/workspace/interrupt.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import type { Theme } from "../../words/theme/theme.ts";

/** All of a folder that its site may show. The pictures that it publishes are those of these puzzles and themes. */
export interface PublicContent {
  collections: Collection[];
  /** Puzzles that have pages, but are in no list. */
  retired: Retired[];
  /** Those that the make page offers. */
  themes: Theme[];
  books: ShelvedBook[];
}

/** Decides what is public, for the integration, `dev`, `site` and `build` alike. */
export async function publicContent(workspace: Workspace, disk: Disk, reporter: Reporter): Promise<PublicContent> {
  const { folder } = workspace;
  const collections = await loadCollections(workspace, reporter);
  if (collections.length === 0)
    throw new InputError(
      "There are no puzzles in content/puzzles to make a site of.",
      "Make some with `zebrapress puzzles`, or run `zebrapress build` for the puzzles, the books and the site.",
    );
  const listed = new Set(collections.flatMap(({ puzzles }) => puzzles.map(({ id }) => id)));
  return {
    collections,
    retired: await interruptibly(() => retiredPuzzles(folder, listed)),
    themes: listLanguages(disk).flatMap(({ code }) => listThemes(disk, code)),
    books: readShelf(folder).filter((book) => collections.some(({ name }) => name === book.collection)),
  };
}
