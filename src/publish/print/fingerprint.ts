import type { BookSettings } from "../../book/settings.ts";
import type { Collection } from "../../project/collection/collection.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { createHash } from "node:crypto";
import { keyOf } from "../../project/disk/digests.ts";
import { contentDigest, programDigest } from "../inputs.ts";

export function contentsOf(puzzles: readonly StoredPuzzle[]): string {
  const hash = createHash("sha256");
  for (const puzzle of puzzles) hash.update(JSON.stringify(puzzle));
  return hash.digest("hex").slice(0, 24);
}

/** Of all that was loaded, wherever its files lie. */
export const collectionDigest = (collection: Collection): string =>
  keyOf({ ...collection, files: undefined, puzzles: contentsOf(collection.puzzles) });

/** Changes whenever a collection's screen book could, unless by a file that its recipe or puzzles name. */
export const fingerprintOf = (folder: string, collection: Collection, settings: BookSettings): string =>
  keyOf(
    programDigest("src/publish/print/shelf.ts", "src/web/print"),
    contentDigest(folder),
    collectionDigest(collection),
    settings,
  );
