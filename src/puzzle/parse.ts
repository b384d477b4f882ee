import { checkData } from "../base/text/data.ts";
import { defined, documentOf, isRecord, type Document, type Path } from "../base/text/document.ts";
import { InputError } from "../base/errors.ts";
import { quoted } from "../base/text/issues.ts";
import { LIMITS } from "../base/limits.ts";
import { COMPOUND_KINDS, type ClueKind } from "./model.ts";
import { itemFinder, matching } from "./names.ts";
import { puzzleFileSchema } from "./schema.ts";
import { FORMAT, type Category, type NamedClue, type PuzzleFile } from "./stored.ts";

type Refuse = (path: Path, problem: string, remedy: string) => never;

/** The fewest and most items that each kind takes, or parts for a compound kind. */
const TAKES: Readonly<Record<ClueKind, readonly [number, number]>> = {
  same: [2, 2],
  different: [2, LIMITS.positions],
  before: [2, LIMITS.positions],
  offset: [2, 2],
  apart: [2, 2],
  end: [1, 1],
  odd: [1, 1],
  even: [1, 1],
  either: [3, 3],
  pairs: [4, 4],
  not: [1, 1],
  all: [1, LIMITS.clueParts],
  any: [1, LIMITS.clueParts],
  one: [1, LIMITS.clueParts],
  if: [2, 2],
};

/** Checks a puzzle from anywhere, and spells out every name in it. */
export const parsePuzzle = (value: unknown, source: string): PuzzleFile => puzzleIn(documentOf(value, source));

/** As `parsePuzzle`, for data whose lines are known. */
export function puzzleIn(document: Document): PuzzleFile {
  const refuse: Refuse = (path, problem, remedy) => {
    throw new InputError(`${document.where(path)}: ${problem}.`, remedy);
  };
  const file = checkData({ ...document, value: tidied(document.value, refuse) }, puzzleFileSchema);
  const { categories } = file;
  checkCategories(categories, refuse);
  const find = itemFinder(categories);

  function spelled({ kind, items, by, clues, text }: NamedClue, path: Path): NamedClue {
    const clue = `clue ${Number(path[1]) + 1}`;
    const key = (COMPOUND_KINDS as readonly string[]).includes(kind) ? "clues" : "items";
    const [count, [least, most]] = [(key === "clues" ? clues : items)?.length ?? 0, TAKES[kind]];
    if (count < least || count > most) {
      const wanted = least === most ? `exactly ${least}` : count < least ? `at least ${least}` : `at most ${most}`;
      refuse([...path, key], `in ${clue}, "${kind}" has ${count} under "${key}"`, `List ${wanted} there.`);
    }
    if (key === "clues")
      return defined({ kind, clues: clues?.map((part, i) => spelled(part, [...path, key, i])), text });
    const measured = kind === "offset" || kind === "apart";
    if (measured && by === undefined)
      refuse(path, `in ${clue}, "${kind}" has no "by"`, 'Add the number of positions, such as "by: 1" for neighbours.');
    if (kind === "apart" && Number(by) < 0)
      refuse(
        [...path, "by"],
        `in ${clue}, "apart" has a negative "by"`,
        'Drop the sign, or use "offset" for a direction.',
      );
    const names = items?.map((typed, i) => {
      const found = find(typed);
      return "name" in found ? found.name : refuse([...path, key, i], `in ${clue}, ${found.problem}`, found.remedy);
    });
    return defined({ kind, items: names, by: measured ? by : undefined, text });
  }

  const asked = file.asks && find(file.asks.item);
  const askedOf = file.asks && categoryNamed(categories, file.asks.category);
  return defined({
    ...file,
    categories: categories.map(defined),
    clues: file.clues.map((clue, i) => spelled(clue, ["clues", i])),
    asks: asked && "name" in asked && askedOf ? { item: asked.name, category: askedOf } : undefined,
    joined: file.joined && spelledJoins(categories, file.joined),
    solution: file.solution && spelledSolution(categories, file.solution),
  });
}

const only = <T>(list: readonly T[]): T | undefined => (list.length === 1 ? list[0] : undefined);

const categoryNamed = (categories: readonly Category[], typed: string): string | undefined =>
  only(matching(typed, categories, ({ name }) => name))?.name;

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

/** Evens out how people type, and holds the limits that keep the schema's own work small. */
function tidied(value: unknown, refuse: Refuse): unknown {
  if (!isRecord(value))
    return refuse([], `this is ${quoted(value ?? null)}, not a puzzle`, 'A puzzle has "categories" and "clues".');
  const file = withLowerKeys(value);
  const format = typeof file.format === "object" ? NaN : Number(file.format);
  if (format > FORMAT) {
    const problem = `the puzzle is in format ${format}, and this version of Zebrapress reads format ${FORMAT}`;
    refuse(["format"], problem, "Update Zebrapress.");
  }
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
    if (path[0] !== "clues") return record;
    // Between braces, YAML ends a text at its first comma and takes the rest for keys with no value.
    const keys = Object.keys(record);
    const rest = keys.includes("text") ? keys[keys.indexOf("text") + 1] : undefined;
    if (rest !== undefined && record[rest] === null && /[\s.!?]/.test(rest))
      refuse([...path, "text"], `the text of clue ${Number(path[1]) + 1} stops at a comma`, "Put quotes around it.");
    if (path.length > 2 && ++parts > LIMITS.clueParts)
      refuse(path, "the compound clues have too many parts", `The limit is ${LIMITS.clueParts} in a puzzle.`);
    if (path.length / 2 - 1 > LIMITS.nesting)
      refuse(path, `clue ${Number(path[1]) + 1} nests too deep`, `The limit is ${LIMITS.nesting} levels.`);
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

function checkCategories(categories: readonly Category[], refuse: Refuse): void {
  const [axis] = categories;
  const quotes = "Put quotes around an item that has a comma.";
  categories.forEach(({ name, items }, i) => {
    const path = ["categories", i];
    if (name.includes(":"))
      refuse([...path, "name"], `the category ${quoted(name)} has a colon in its name`, "Leave the colon out.");
    if (categories.findIndex((other) => other.name === name) < i)
      refuse([...path, "name"], `two categories are called ${quoted(name)}`, "Rename one of them.");
    const again = items.findIndex((item, index) => items.indexOf(item) < index);
    if (again >= 0)
      refuse(
        [...path, "items", again],
        `${name} has ${quoted(items[again])} twice`,
        `Give each item its own name. ${quotes}`,
      );
    if (items.length !== axis.items.length) {
      const problem = `${name} has ${items.length} items, but ${axis.name} has ${axis.items.length}`;
      refuse([...path, "items"], problem, `Give every category the same number of items. ${quotes}`);
    }
  });
}

function spelledJoins(
  categories: readonly Category[],
  joined: NonNullable<PuzzleFile["joined"]>,
): PuzzleFile["joined"] {
  const joins = joined.map((join) => ({
    ...join,
    categories: join.categories.map((typed) => categoryNamed(categories, typed) ?? ""),
  }));
  const names = joins.flatMap((join) => join.categories);
  return names.includes("") || new Set(names).size < names.length ? undefined : joins;
}

/** The file's solution in the order of the axis, if it is a table that uses every item once. It may still be wrong. */
function spelledSolution(categories: readonly Category[], typed: readonly string[][]): string[][] | undefined {
  const axis = categories[0].items;
  if (typed.length !== axis.length || typed.some((row) => row.length !== categories.length)) return undefined;
  const rows = typed.map((row) => row.map((cell, i) => only(matching(cell, categories[i].items, String)) ?? ""));
  const whole = categories.every(({ items }, i) => items.every((item) => rows.some((row) => row[i] === item)));
  return whole ? rows.sort((a, b) => axis.indexOf(a[0]) - axis.indexOf(b[0])) : undefined;
}
