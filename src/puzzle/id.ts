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

/** Neither the order of the traits nor that of their members counts. */
export const traitsLogic = (traits: Category["traits"] = {}): unknown[] =>
  Object.entries(traits)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([trait, set]) => [trait, set.toSorted()]);

const categoryLogic = ({ name, items, values, traits }: Category): unknown[] =>
  values || traits ? [name, items, values, traitsLogic(traits)] : [name, items];

export const idFrom = (logic: unknown[]): string => bytesToHex(sha256(JSON.stringify(logic))).slice(0, 12);

/** It comes from the items and the clues' logic, so mending a sentence does not change it. */
export const logicIdOf = ({ categories, clues, culprit }: PuzzleFile): string =>
  idFrom([categories.map(categoryLogic), clues.map(clueLogic), ...(culprit ? [culprit.category] : [])]);

/** A puzzle whose items were renamed keeps its id, and so its links and saved games, while its logic stays as it was. */
export const keptId = ({ id, renamed }: Pick<PuzzleFile, "id" | "renamed">, logicId: string): string =>
  renamed === logicId && id !== undefined && /^[0-9a-f]{12}$/.test(id) ? id : logicId;

export const idOf = (file: PuzzleFile): string => keptId(file, logicIdOf(file));
