import { LIMITS } from "../base/limits.ts";
import { nearest } from "../base/suggest.ts";
import { isRecord, type Path } from "../base/text/document.ts";
import { quoted } from "../base/text/issues.ts";
import { formatIn, kindIn, limiter, tidiedClues, typedFields, withOurKeys } from "./as-typed.ts";
import type { Tidier, Typed } from "./as-typed.ts";
import { CLUE_FIELDS, KINDS, type Field } from "./kinds.ts";
import { EXTRA_KEYS } from "./mystery/mystery.ts";
import { only } from "./names.ts";
import { clueAt, type Remarks } from "./remarks.ts";

const CLUE_KEYS = ["kind", "items", "clues", "text", ...CLUE_FIELDS];
const SAY_FORMAT_2 = 'add "format: 2" at the top of the puzzle';

/** To YAML, `Pet: dog` with its space is a key and a value. */
function asItem(typed: unknown): unknown {
  const entry = isRecord(typed) ? only(Object.entries(typed)) : undefined;
  return entry && typeof entry[1] !== "object" ? `${entry[0]}: ${String(entry[1])}` : typed;
}

/** A field that is ignored may be one that its author counts on, and then the verdict is not about their puzzle. */
function dropStrayFields(clue: Record<string, unknown>, path: Path, format: number, { refuse, note }: Remarks): void {
  const kind = kindIn(clue);
  const facts = Object.entries(KINDS).find(([known]) => known === kind)?.[1];
  if (!facts) return;
  if (facts.format === 2 && format !== 2)
    refuse([...path, "kind"], `in ${clueAt(path)}, "${kind}" belongs to format 2`, `To use it, ${SAY_FORMAT_2}.`);
  const taken: string[] = [
    "kind",
    "text",
    ...facts.fields,
    ...(facts.items ? ["items"] : []),
    ...(facts.parts ? ["clues"] : []),
  ];
  const known = [...taken, ...EXTRA_KEYS];
  for (const key of Object.keys(clue)) {
    if (known.includes(key) || key !== key.trim().toLowerCase() || clue[key] == null) continue;
    const problem = `in ${clueAt(path)}, "${kind}" has no use for ${quoted(key)}`;
    if (key === "on" && format === 2) refuse([...path, key], problem, `Remove it. It is for ${kindsWith(key)}.`);
    const guess = CLUE_KEYS.includes(key) ? undefined : nearest(key, taken);
    const remedy = guess === undefined ? `Its fields are ${taken.join(", ")}.` : `Did you mean "${guess}"?`;
    note(key, [...path, key], `${problem}, so that is ignored`, remedy);
    if (CLUE_KEYS.includes(key)) delete clue[key];
  }
}

const kindsWith = (field: Field): string =>
  Object.entries(KINDS)
    .flatMap(([kind, { fields }]) => (fields.includes(field) ? [kind] : []))
    .join(", ");

/** Evens out how people type, and holds the limits that keep the schema's own work small. */
export function tidiedFile(value: unknown, remarks: Remarks): unknown {
  const [{ refuse, note }, limited] = [remarks, limiter(remarks)];
  const file = typedFields(value, remarks);
  const format = formatIn(file);
  if (format > 2)
    refuse(["format"], `format ${format} is for floor plans`, 'For a puzzle with "categories", write "format: 2".');
  // Older files may have these keys from other programs, and must open as they did.
  const setAside = (record: Record<string, unknown>, path: Path, keys: readonly string[]): void => {
    for (const key of format === 2 ? [] : keys) {
      if (record[key] != null)
        note(key, [...path, key], `"${key}" is ignored, since it belongs to format 2`, `To use it, ${SAY_FORMAT_2}.`);
      delete record[key];
    }
  };
  setAside(file, [], ["culprit"]);
  const withItems = (record: Typed, path: Path): Typed => ({
    ...record,
    items: limited(record.items, [...path, "items"], LIMITS.positions, "items in one list", asItem),
  });
  const category: Tidier = (typed, path) => {
    if (!isRecord(typed)) return typed;
    const record = withItems(withOurKeys(typed), path);
    setAside(record, path, ["values", "traits"]);
    return record;
  };
  const clue = (typed: Typed, path: Path): Typed => {
    const record = withItems(typed, path);
    dropStrayFields(record, path, format, remarks);
    setAside(
      record,
      path,
      CLUE_FIELDS.filter((field) => field !== "by"),
    );
    return record;
  };
  return {
    ...file,
    categories: limited(file.categories, ["categories"], LIMITS.categories + 1, "categories with the axis", category),
    clues: tidiedClues(file.clues, remarks, clue),
  };
}
