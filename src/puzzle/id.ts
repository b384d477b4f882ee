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

/** It comes from the items and the clues' logic, so mending a sentence does not change it. */
export function logicIdOf({ categories, clues, culprit }: PuzzleFile): string {
  const content = [categories.map(categoryLogic), clues.map(clueLogic), ...(culprit ? [culprit.category] : [])];
  return bytesToHex(sha256(JSON.stringify(content))).slice(0, 12);
}

/** A puzzle whose items were renamed keeps its id, and so its links and saved games, while its logic stays as it was. */
export function idOf(file: PuzzleFile): string {
  const logicId = logicIdOf(file);
  return file.renamed === logicId && file.id !== undefined && /^[0-9a-f]{12}$/.test(file.id) ? file.id : logicId;
}
