import { readFileSync } from "node:fs";
import { CheckError } from "../../base/errors.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";

/** Reads one of a collection's `files`. They were proved and proofread when the collection was loaded. */
export function readPublished(file: string): StoredPuzzle {
  try {
    return { ...(JSON.parse(readFileSync(file, "utf8")) as StoredPuzzle), lexicon: undefined };
  } catch {
    throw new CheckError(`${file} changed while the site was being built.`, "Run the command again.");
  }
}
