import type { Collection } from "../../project/collection/collection.ts";
import { keyOf } from "../../project/disk/digests.ts";
import { contentsOf } from "../../project/shelf.ts";

export { contentsOf };

/** Of all that was loaded, wherever its files lie. */
export const collectionDigest = (collection: Collection): string =>
  keyOf({ ...collection, files: undefined, puzzles: contentsOf(collection.puzzles) });
