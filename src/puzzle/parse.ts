import { suggest } from "../base/suggest.ts";
import { checkData } from "../base/text/data.ts";
import { defined, documentOf, type Document } from "../base/text/document.ts";
import { quoted } from "../base/text/issues.ts";
import { KINDS } from "./kinds.ts";
import { categoryNamed, matching, only } from "./names.ts";
import { spelledCategories } from "./parse-categories.ts";
import { nameFinder, spelledClues } from "./parse-clues.ts";
import { remarksOn, type Remarks } from "./remarks.ts";
import { puzzleFileSchema } from "./schema.ts";
import type { Category, NamedClue, PuzzleFile } from "./stored.ts";
import { tidied } from "./tidy.ts";

/** Checks a puzzle from anywhere, and spells out every name in it. */
export const parsePuzzle = (value: unknown, source: string): PuzzleFile => puzzleIn(documentOf(value, source));

/** As `parsePuzzle`, for data whose lines are known. */
export function puzzleIn(document: Document): PuzzleFile {
  const remarks = remarksOn(document);
  const file = checkData({ ...document, value: tidied(document.value, remarks) }, puzzleFileSchema);
  const categories = spelledCategories(file.categories, remarks);
  const culprit = file.culprit && spelledCulprit(categories, file.culprit, remarks);
  const clues = spelledClues(file.clues, categories, culprit !== undefined, remarks);
  const asked = file.asks && nameFinder(categories, culprit !== undefined)(file.asks.item);
  const askedOf = file.asks && categoryNamed(categories, file.asks.category)?.name;
  return defined({
    ...file,
    categories,
    ordered: file.ordered === false && needsAxis(clues, remarks) ? undefined : file.ordered,
    culprit,
    clues,
    asks: asked && "name" in asked && askedOf ? { item: asked.name, category: askedOf } : undefined,
    joined: file.joined && spelledJoins(categories, file.joined),
    solution: file.solution && spelledSolution(categories, file.solution),
  });
}

function spelledCulprit(
  categories: readonly Category[],
  { category: typed, item }: NonNullable<PuzzleFile["culprit"]>,
  { refuse }: Remarks,
): PuzzleFile["culprit"] {
  const category = categoryNamed(categories, typed);
  const names = categories.map(({ name }) => name);
  if (!category) return refuse(["culprit", "category"], `there is no category ${quoted(typed)}`, suggest(typed, names));
  return defined({ category: category.name, item: item && only(matching(item, category.items, String)) });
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
): PuzzleFile["joined"] {
  const joins = joined.map((join) => ({
    ...join,
    categories: join.categories.map((typed) => categoryNamed(categories, typed)?.name ?? ""),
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
