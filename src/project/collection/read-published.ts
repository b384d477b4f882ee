import { readFileSync } from "node:fs";
import { CheckError } from "../../base/errors.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";

/** Reads one of a collection's `files`. They were proved and proofread when the collection was loaded. */
export function readPublished(file: string): AnyPuzzle {
  try {
    // Only proofreading needs a lexicon.
    return Object.assign(JSON.parse(readFileSync(file, "utf8")) as AnyPuzzle, { lexicon: undefined });
  } catch {
    throw new CheckError(`${file} changed while the site was being built.`, "Run the command again.");
  }
}
