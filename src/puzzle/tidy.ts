import { LIMITS } from "../base/limits.ts";
import { nearest } from "../base/suggest.ts";
import { isRecord, type Path } from "../base/text/document.ts";
import { quoted } from "../base/text/issues.ts";
import { CLUE_FIELDS, KINDS, type Field } from "./kinds.ts";
import { only } from "./names.ts";
import { SAY_FORMAT_2, clueAt, type Remarks } from "./remarks.ts";
import { NEWEST_FORMAT } from "./stored.ts";

const CLUE_KEYS = ["kind", "items", "clues", "text", ...CLUE_FIELDS];

/** Where two keys differ only in case, the one in lower case is ours. */
const withLowerKeys = (record: Record<string, unknown>): Record<string, unknown> =>
  Object.fromEntries([
    ...Object.entries(record).map(([key, value]) => [key.trim().toLowerCase(), value]),
    ...Object.entries(record).filter(([key]) => key === key.toLowerCase()),
  ]);

/** To YAML, `Pet: dog` with its space is a key and a value. */
function asItem(typed: unknown): unknown {
  const entry = isRecord(typed) ? only(Object.entries(typed)) : undefined;
  return entry && typeof entry[1] !== "object" ? `${entry[0]}: ${String(entry[1])}` : typed;
}

/** A field that is ignored may be one that its author counts on, and then the verdict is not about their puzzle. */
function dropStrayFields(clue: Record<string, unknown>, path: Path, format: number, { refuse, note }: Remarks): void {
  const kind = String(typeof clue.kind === "string" && clue.kind)
    .trim()
    .toLowerCase();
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
  for (const key of Object.keys(clue)) {
    if (taken.includes(key) || key !== key.trim().toLowerCase() || clue[key] == null) continue;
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
  const { refuse, note } = remarks;
  if (!isRecord(value))
    return refuse([], `this is ${quoted(value ?? null)}, not a puzzle`, 'A puzzle has "categories" and "clues".');
  const file = withLowerKeys(value);
  const format = typeof file.format === "object" ? NaN : Number(file.format);
  if (format > NEWEST_FORMAT) {
    const problem = `the puzzle is in format ${format}, and this version of Zebrapress reads up to format ${NEWEST_FORMAT}`;
    refuse(["format"], problem, "Update Zebrapress.");
  }
  // Older files may have these keys from other programs, and must open as they did.
  const setAside = (record: Record<string, unknown>, path: Path, keys: readonly string[]): void => {
    for (const key of format === 2 ? [] : keys) {
      if (record[key] != null)
        note(key, [...path, key], `"${key}" is ignored, since it belongs to format 2`, `To use it, ${SAY_FORMAT_2}.`);
      delete record[key];
    }
  };
  setAside(file, [], ["culprit"]);
  const limited = (
    list: unknown,
    path: Path,
    most: number,
    what: string,
    tidy: (entry: unknown, path: Path) => unknown,
  ): unknown => {
    if (!Array.isArray(list)) return list;
    if (list.length > most) refuse(path, `there are ${list.length} ${what}`, `The limit is ${most}.`);
    return list.map((entry, i) => tidy(entry, [...path, i]));
  };
  let parts = 0;
  const entry = (typed: unknown, path: Path): unknown => {
    if (!isRecord(typed)) return typed;
    const record = withLowerKeys(typed);
    record.items = limited(record.items, [...path, "items"], LIMITS.positions, "items in one list", asItem);
    if (path[0] !== "clues") {
      setAside(record, path, ["values", "traits"]);
      return record;
    }
    // Between braces, YAML ends a text at its first comma and takes the rest for keys with no value.
    const keys = Object.keys(record);
    const rest = keys.includes("text") ? keys[keys.indexOf("text") + 1] : undefined;
    if (rest !== undefined && record[rest] === null && /[\s.!?]/.test(rest))
      refuse([...path, "text"], `the text of ${clueAt(path)} stops at a comma`, "Put quotes around it.");
    dropStrayFields(record, path, format, remarks);
    setAside(
      record,
      path,
      CLUE_FIELDS.filter((field) => field !== "by"),
    );
    if (path.length > 2 && ++parts > LIMITS.clueParts)
      refuse(path, "the compound clues have too many parts", `The limit is ${LIMITS.clueParts} in a puzzle.`);
    if (path.length / 2 - 1 > LIMITS.nesting)
      refuse(path, `${clueAt(path)} nests too deep`, `The limit is ${LIMITS.nesting} levels.`);
    const inner = isRecord(record.clues) ? [record.clues] : record.clues;
    record.clues = limited(inner, [...path, "clues"], LIMITS.clueParts, "parts in one clue", entry);
    return record;
  };
  return {
    ...file,
    categories: limited(file.categories, ["categories"], LIMITS.categories + 1, "categories with the axis", entry),
    clues: limited(file.clues === null ? [] : file.clues, ["clues"], LIMITS.clues, "clues", entry),
  };
}
