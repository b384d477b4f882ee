import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { NamedClue, PuzzleFile } from "./stored.ts";

const logic = ({ kind, items, by, clues }: NamedClue): unknown[] => [kind, clues?.map(logic) ?? items, by ?? 0];

/** The id comes from the items and the clues' logic, so mending a sentence keeps links and saved games. */
export function idOf({ categories, clues }: PuzzleFile): string {
  const content = JSON.stringify([categories.map(({ name, items }) => [name, items]), clues.map(logic)]);
  return bytesToHex(sha256(content)).slice(0, 12);
}
