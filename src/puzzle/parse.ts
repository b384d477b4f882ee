import type { ZodRawShape } from "zod";
import { suggest } from "../base/suggest.ts";
import { checkData } from "../base/text/data.ts";
import { documentOf, type Document, type Path } from "../base/text/document.ts";
import { quoted, valueAt } from "../base/text/issues.ts";
import { KINDS } from "./kinds.ts";
import { categoryNamed, bestMatches, only } from "./names.ts";
import { withOptionalFields } from "./optional-fields.ts";
import { spelledCategories } from "./parse-categories.ts";
import { nameFinder, spelledClues } from "./parse-clues.ts";
import { remarksOn, setAside, type Remarks } from "./remarks.ts";
import { puzzleFileSchema } from "./schema.ts";
import type { Category, NamedClue, PuzzleFile } from "./stored.ts";
import { tidiedFile } from "./tidy.ts";
import { defined } from "../base/defined.ts";

/** Checks a puzzle from anywhere, and spells out every name in it. */
export const parsePuzzle = (value: unknown, source: string): PuzzleFile => puzzleIn(documentOf(value, source));

/** As `parsePuzzle`, for data whose lines are known. */
export function puzzleIn(document: Document): PuzzleFile {
  const remarks = remarksOn(document);
  const file = checkedFields({ ...document, value: tidiedFile(document.value, remarks) }, remarks);
  const categories = spelledCategories(file.categories, remarks);
  const culprit = file.culprit && spelledCulprit(categories, file.culprit, remarks);
  const clues = spelledClues(file.clues, categories, culprit !== undefined, remarks);
  return defined({
    ...file,
    categories,
    ordered: file.ordered === false && needsAxis(clues, remarks) ? undefined : file.ordered,
    culprit,
    clues,
    asks: file.asks && spelledAsks(categories, file.asks, culprit !== undefined, remarks),
    joined: file.joined && spelledJoins(categories, file.joined, remarks),
    solution: file.solution && spelledSolution(categories, file.solution, remarks),
  });
}

function checkedFields(document: Document, remarks: Remarks): PuzzleFile {
  const { shape } = puzzleFileSchema;
  const file = withOptionalFields(checkData(document, puzzleFileSchema), document.value, shape, [], remarks);
  const within = <T extends object>(key: "categories" | "clues", entries: T[], fields: ZodRawShape): T[] =>
    entries.map((entry, i) => withOptionalFields(entry, valueAt(document.value, [key, i]), fields, [key, i], remarks));
  return {
    ...file,
    categories: within("categories", file.categories, shape.categories.element.shape),
    clues: within("clues", file.clues, { text: shape.title }),
  };
}

function spelledCulprit(
  categories: readonly Category[],
  { category: typed, item }: NonNullable<PuzzleFile["culprit"]>,
  remarks: Remarks,
): PuzzleFile["culprit"] {
  const category = categoryNamed(categories, typed);
  const names = categories.map(({ name }) => name);
  if (!category)
    return remarks.refuse(["culprit", "category"], `there is no category ${quoted(typed)}`, suggest(typed, names));
  const suspect = item && only(bestMatches(item, category.items, String));
  if (item && !suspect)
    setAside(remarks, ["culprit", "item"], `the culprit ${quoted(item)} is no suspect`, suggest(item, category.items));
  return defined({ category: category.name, item: suspect });
}

function noCategory(categories: readonly Category[], typed: string, path: Path, remarks: Remarks): undefined {
  const names = categories.map(({ name }) => name);
  return setAside(remarks, path, `in "${path[0]}", there is no category ${quoted(typed)}`, suggest(typed, names));
}

function spelledAsks(
  categories: readonly Category[],
  asks: NonNullable<PuzzleFile["asks"]>,
  hasCulprit: boolean,
  remarks: Remarks,
): PuzzleFile["asks"] {
  const item = nameFinder(categories, hasCulprit)(asks.item);
  if (!("name" in item)) return setAside(remarks, ["asks", "item"], `in "asks", ${item.problem}`, item.remedy);
  const category = categoryNamed(categories, asks.category);
  return category
    ? { item: item.name, category: category.name }
    : noCategory(categories, asks.category, ["asks", "category"], remarks);
}

/** A solver has to be shown an order that a clue speaks of. */
function needsAxis(clues: readonly NamedClue[], { note }: Remarks): boolean {
  const inOrder = ({ kind, on, clues: parts = [] }: NamedClue): boolean =>
    (KINDS[kind].fields.includes("on") && kind !== "sum" && on === undefined) || parts.some(inOrder);
  const index = clues.findIndex(inOrder);
  if (index < 0) return false;
  const problem = `"ordered: false" is ignored, since clue ${index + 1} uses the order of the first category`;
  note("ordered", ["ordered"], problem, 'Remove it, or put the category that the clue means under its "on".');
  return true;
}

function spelledJoins(
  categories: readonly Category[],
  joined: NonNullable<PuzzleFile["joined"]>,
  remarks: Remarks,
): PuzzleFile["joined"] {
  const unknown = joined.flatMap((join) => join.categories).find((typed) => !categoryNamed(categories, typed));
  if (unknown !== undefined) return noCategory(categories, unknown, ["joined"], remarks);
  const joins = joined.map((join) => ({
    ...join,
    categories: join.categories.map((typed) => categoryNamed(categories, typed)!.name),
  }));
  const names = joins.flatMap((join) => join.categories);
  if (new Set(names).size === names.length) return joins;
  return setAside(remarks, ["joined"], '"joined" has a category twice', "Name each once.");
}

/** The file's solution in the order of the axis, if it is a table that uses every item once. It may still be wrong. */
function spelledSolution(
  categories: readonly Category[],
  typed: readonly string[][],
  remarks: Remarks,
): string[][] | undefined {
  const axis = categories[0].items;
  const remedy = `Give it ${axis.length} rows, each with its ${categories.map(({ name }) => name).join(", ")}.`;
  if (typed.length !== axis.length || typed.some((row) => row.length !== categories.length))
    return setAside(remarks, ["solution"], '"solution" has the wrong number of rows or cells', remedy);
  const rows = typed.map((row) => row.map((cell, i) => only(bestMatches(cell, categories[i].items, String)) ?? ""));
  const [lost] = categories.flatMap(({ items }, i) => items.filter((item) => !rows.some((row) => row[i] === item)));
  if (lost !== undefined)
    return setAside(remarks, ["solution"], `"solution" does not have ${quoted(lost)} in its column`, remedy);
  return rows.sort((a, b) => axis.indexOf(a[0]) - axis.indexOf(b[0]));
}
