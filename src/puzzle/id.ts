import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { KINDS } from "./kinds.ts";
import type { Category, NamedClue, PuzzleFile } from "./stored.ts";

// What format 2 adds comes after format 1's entries and only where it is used, so that older ids stay.
function clueLogic(clue: NamedClue): unknown[] {
  const { kind, items, by, clues } = clue;
  const { format, fields } = KINDS[kind];
  const added = format > 1 || clue.on !== undefined ? [items, fields.map((field) => clue[field])] : [];
  return [kind, clues?.map(clueLogic) ?? items, by ?? 0, ...added];
}

function categoryLogic({ name, items, values, traits }: Category): unknown[] {
  const sets = Object.entries(traits ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  return values || traits ? [name, items, values, sets.map(([trait, set]) => [trait, set.toSorted()])] : [name, items];
}

/** The id comes from the items and the clues' logic, so mending a sentence keeps links and saved games. */
export function idOf({ categories, clues, culprit }: PuzzleFile): string {
  const content = [categories.map(categoryLogic), clues.map(clueLogic), ...(culprit ? [culprit.category] : [])];
  return bytesToHex(sha256(JSON.stringify(content))).slice(0, 12);
}
