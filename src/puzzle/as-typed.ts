// What the readers of all families do with data as people type it, before a schema sees it.
import { LIMITS } from "../base/limits.ts";
import { isRecord, type Path } from "../base/text/document.ts";
import { quoted } from "../base/text/issues.ts";
import { PLAN_FORMAT } from "./plan/format.ts";
import { clueAt, type Remarks } from "./remarks.ts";

export type Typed = Record<string, unknown>;

export const A_PUZZLE_HAS = 'A puzzle has "categories" and "clues". A floor plan has "plan", "people" and "clues".';

/** Our keys are in lower case, but for these. */
const MIXED_KEYS = new Map(["fullNames"].map((key) => [key.toLowerCase(), key]));

function ourKey(typed: string): string {
  const key = typed.trim().toLowerCase();
  return MIXED_KEYS.get(key) ?? key;
}

/** Where two keys differ only in case, the one that is typed as we type it counts. */
export const withOurKeys = (record: Typed): Typed =>
  Object.fromEntries([
    ...Object.entries(record).map(([key, value]) => [ourKey(key), value]),
    ...Object.entries(record).filter(([key]) => key === ourKey(key)),
  ]);

/** It is NaN where the file gives no number. */
export const formatIn = ({ format }: Typed): number => (typeof format === "object" ? NaN : Number(format));

/** A puzzle's fields with their keys as we type them, if this version can read its format. */
export function typedFields(value: unknown, { refuse }: Remarks): Typed {
  if (!isRecord(value)) return refuse([], `this is ${quoted(value ?? null)}, not a puzzle`, A_PUZZLE_HAS);
  const file = withOurKeys(value);
  const format = formatIn(file);
  if (format > PLAN_FORMAT) {
    const problem = `the puzzle is in format ${format}, and this version of Zebrapress reads up to format ${PLAN_FORMAT}`;
    refuse(["format"], problem, "Update Zebrapress.");
  }
  return file;
}

export type Tidier = (entry: unknown, path: Path) => unknown;

/** Returns a function that tidies each entry of a list, unless the list is past its limit. */
export const limiter =
  ({ refuse }: Remarks) =>
  (list: unknown, path: Path, most: number, what: string, tidy: Tidier): unknown => {
    if (!Array.isArray(list)) return list;
    if (list.length > most) refuse(path, `there are ${list.length} ${what}`, `The limit is ${most}.`);
    return list.map((entry, i) => tidy(entry, [...path, i]));
  };

/** Between braces, YAML ends a text at its first comma and takes the rest for keys with no value. */
function checkTextIsWhole(clue: Typed, path: Path, { refuse }: Remarks): void {
  const keys = Object.keys(clue);
  const rest = keys.includes("text") ? keys[keys.indexOf("text") + 1] : undefined;
  if (rest !== undefined && clue[rest] === null && /[\s.!?]/.test(rest))
    refuse([...path, "text"], `the text of ${clueAt(path)} stops at a comma`, "Put quotes around it.");
}

/** Passes each clue and each part through `tidy`, and holds the limits that keep the schema's own work small. */
export function tidiedClues(clues: unknown, remarks: Remarks, tidy: (clue: Typed, path: Path) => Typed): unknown {
  const [{ refuse }, limited] = [remarks, limiter(remarks)];
  let parts = 0;
  const entry: Tidier = (typed, path) => {
    if (!isRecord(typed)) return typed;
    const lowered = withOurKeys(typed);
    checkTextIsWhole(lowered, path, remarks);
    const clue = tidy(lowered, path);
    if (path.length > 2 && ++parts > LIMITS.clueParts)
      refuse(path, "the compound clues have too many parts", `The limit is ${LIMITS.clueParts} in a puzzle.`);
    if (path.length / 2 - 1 > LIMITS.nesting)
      refuse(path, `${clueAt(path)} nests too deep`, `The limit is ${LIMITS.nesting} levels.`);
    const inner = isRecord(clue.clues) ? [clue.clues] : clue.clues;
    clue.clues = limited(inner, [...path, "clues"], LIMITS.clueParts, "parts in one clue", entry);
    return clue;
  };
  return limited(clues === null ? [] : clues, ["clues"], LIMITS.clues, "clues", entry);
}

/** A clue's kind as the schema will read it. */
export const kindIn = ({ kind }: Typed): string => (typeof kind === "string" ? kind.trim().toLowerCase() : "");
