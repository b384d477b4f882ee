// Chapters never renumber a book: they decide the order of puzzles that nobody has arranged, and then follow it.
import type { Outline } from "../puzzle/outline.ts";
import type { AnyPuzzle } from "../puzzle/family.ts";
import type { ChapterSettings, Division, InteriorSettings } from "./interior.ts";

/** The place of one of the recipe's own chapters in its list, or else a grade, a size or a theme's id. */
export type ChapterKey = number | string;

/** Puzzles that follow one another under one name. */
export interface Chapter<T> {
  readonly key: ChapterKey;
  readonly puzzles: T[];
}

export function stretchesOf<T>(list: readonly T[], keyOf: (each: T) => unknown): T[][] {
  const runs: T[][] = [];
  list.forEach((each, index) => {
    if (index > 0 && keyOf(each) === keyOf(list[index - 1])) runs[runs.length - 1].push(each);
    else runs.push([each]);
  });
  return runs;
}

export type OutlineOf = (puzzle: AnyPuzzle) => Outline;

export const DIVIDED_BY: Readonly<Record<Division, (puzzle: AnyPuzzle, outlineOf: OutlineOf) => string>> = {
  grade: ({ difficulty }) => difficulty.grade,
  size: (puzzle, outlineOf) => outlineOf(puzzle).size(puzzle),
  theme: ({ theme }) => theme,
};

/** The first and last number of `7` or `1-10`. Anything else is an id. */
function rangeIn(entry: string): [from: number, to: number] | undefined {
  const match = /^(\d{1,6})(?:\s*\p{Pd}\s*(\d{1,6}))?$/u.exec(entry);
  return match ? [Number(match[1]), Number(match[2] ?? match[1])] : undefined;
}

export function isListed(entry: string, { id }: AnyPuzzle, number: number): boolean {
  const range = rangeIn(entry);
  return range ? range[0] <= number && number <= range[1] : entry === id;
}

/** A recipe may name a theme by its file. */
const themeId = (name: string): string => name.replace(/^.*[\\/]|\.\w+$/g, "").toLowerCase();

function takes(
  { grades, sizes, themes, puzzles }: ChapterSettings,
  puzzle: AnyPuzzle,
  size: string,
  number: number,
): boolean {
  return (
    (grades?.includes(puzzle.difficulty.grade) ?? true) &&
    (sizes?.includes(size) ?? true) &&
    (themes?.some((name) => themeId(name) === puzzle.theme.toLowerCase()) ?? true) &&
    (puzzles?.some((entry) => isListed(entry, puzzle, number)) ?? true)
  );
}

/** Each puzzle's chapter: the one that lists it, or the first that describes it, or the one for the rest, or its grade's. */
export function chapterKeys(
  puzzles: readonly AnyPuzzle[],
  { chapters = "grade" }: InteriorSettings,
  outlineOf: OutlineOf,
): ChapterKey[] {
  if (typeof chapters === "string") return puzzles.map((puzzle) => DIVIDED_BY[chapters](puzzle, outlineOf));
  const claim = (own: ChapterSettings): number => (own.puzzles ? 0 : (own.grades ?? own.sizes ?? own.themes) ? 1 : 2);
  const tried = [...chapters.keys()].sort((a, b) => claim(chapters[a]) - claim(chapters[b]));
  return puzzles.map(
    (puzzle, index) =>
      tried.find((key) => takes(chapters[key], puzzle, DIVIDED_BY.size(puzzle, outlineOf), index + 1)) ??
      puzzle.difficulty.grade,
  );
}

export const goesByNumber = ({ chapters }: InteriorSettings = {}): boolean =>
  Array.isArray(chapters) && chapters.some(({ puzzles }) => puzzles?.some(rangeIn));

/** Gathers each chapter's puzzles, which keep their order. Chapters that go by numbers take the order as it is. */
export function byChapter<T extends { readonly puzzle: AnyPuzzle }>(
  list: readonly T[],
  settings: InteriorSettings = {},
  outlineOf: OutlineOf,
): T[] {
  const { chapters = "grade" } = settings;
  if (chapters === "grade" || goesByNumber(settings)) return [...list];
  const keys = chapterKeys(
    list.map(({ puzzle }) => puzzle),
    settings,
    outlineOf,
  );
  const order = [...new Set(keys)];
  const cells = (key: ChapterKey): number => {
    const { puzzle } = list[keys.indexOf(key)];
    return outlineOf(puzzle).cells(puzzle);
  };
  if (chapters === "size") order.sort((a, b) => cells(a) - cells(b));
  // Among chapters that go by grade, the recipe's own stand where their first puzzle does.
  else if (order.every((key) => typeof key === "number")) order.sort((a, b) => a - b);
  return order.flatMap((key) => list.filter((_, index) => keys[index] === key));
}

/** A chapter for each run of one key. A puzzle that was moved away from its fellows opens none. */
export function chaptersOf<T>(puzzles: readonly T[], keyOf: (each: T) => ChapterKey): Chapter<T>[] {
  const runs = stretchesOf(puzzles, keyOf);
  const isStray = (run: T[]): boolean =>
    run.length === 1 && runs.some((other) => other !== run && keyOf(other[0]) === keyOf(run[0]));
  const [first] = runs.find((run) => !isStray(run)) ?? runs[0];
  const chapters: Chapter<T>[] = [{ key: keyOf(first), puzzles: [] }];
  for (const run of runs) {
    if (!isStray(run) && keyOf(run[0]) !== chapters.at(-1)!.key) chapters.push({ key: keyOf(run[0]), puzzles: [] });
    chapters.at(-1)!.puzzles.push(...run);
  }
  return chapters;
}
