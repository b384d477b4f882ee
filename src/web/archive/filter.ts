import type { Status } from "../play/progress.ts";
import { RATINGS } from "../../puzzle/grade.ts";
import { ownFirst, inReadersLanguage } from "../../words/language/codes.ts";
import { distinct, familyListed, type Listed } from "./puzzle-index.ts";

/** The browse page's fields, by their names in the address. An empty one lets everything through. */
export const FIELDS = ["q", "collection", "family", "size", "grade", "theme", "language", "status", "sort"] as const;
export type Filters = Partial<Record<(typeof FIELDS)[number], string>>;

/** Left empty, the `language` field means the reader's own. */
export const EVERY_LANGUAGE = "all";

export const STATUSES = ["unsolved", "new", "started", "solved"] as const;
export const SORTS = ["collection", "easiest", "hardest", "smallest", "largest", "title"] as const;

/** The two numbers of a size such as `5x4`. */
export const sidesIn = (size: string): number[] => size.split("x").map(Number);

const cellsOf = (size: string): number => sidesIn(size)[0] * sidesIn(size)[1];

/** By the cells to fill, then by the positions. */
const compareSizes = (a: string, b: string): number => cellsOf(a) - cellsOf(b) || sidesIn(a)[0] - sidesIn(b)[0];

export const sizesSmallestFirst = (list: readonly { size: string }[]): string[] =>
  [...new Set(list.map(({ size }) => size))].sort(compareSizes);

type Comparison = (a: Listed, b: Listed) => number;
const easiest: Comparison = (a, b) => RATINGS.indexOf(a.grade) - RATINGS.indexOf(b.grade) || a.score - b.score;
const smallest: Comparison = (a, b) => compareSizes(a.size, b.size);

function comparisonOf(sort: string | undefined, language: string): Comparison {
  switch (sort) {
    case "easiest":
      return (a, b) => easiest(a, b) || smallest(a, b);
    case "hardest":
      return (a, b) => easiest(b, a) || smallest(b, a);
    case "smallest":
      return (a, b) => smallest(a, b) || easiest(a, b);
    case "largest":
      return (a, b) => smallest(b, a) || easiest(a, b);
    case "title": {
      const { compare } = new Intl.Collator(language, { numeric: true });
      return (a, b) => compare(a.title, b.title);
    }
    default:
      return () => 0;
  }
}

/** A search ignores case, Latin accents and the shape of an apostrophe. */
const folded = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .toLowerCase();

const THAI_ZERO = 0xe50;

/** The number in a book that a search may ask for, with or without a word: "37", "No. 37", "Case 37", "第37题". */
export function numberIn(query = ""): number | undefined {
  const plain = folded(query).replace(/[๐-๙]/g, (digit) => String(digit.charCodeAt(0) - THAI_ZERO));
  const [, digits] = /^\D*(\d+)\D*$/.exec(plain) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

/** A collection or theme that the reader's language lacks is shown in its own. */
function inScope<T extends Listed>(listed: readonly T[], filters: Filters, language: string): readonly T[] {
  const named = listed.filter((puzzle) =>
    (["collection", "theme"] as const).every((field) => !filters[field] || puzzle[field] === filters[field]),
  );
  if (!filters.language) return inReadersLanguage(named, language);
  return named.filter((puzzle) => [puzzle.language, EVERY_LANGUAGE].includes(filters.language ?? ""));
}

/** Whether the list of the reader's own language has all that the filters can show. */
export const staysInLanguage = (own: readonly Listed[], filters: Filters, language: string): boolean =>
  (filters.language ?? language) === language && inScope(own, filters, language).length > 0;

function hasStatus(wanted: string, status: Status | undefined): boolean {
  return wanted === "unsolved" ? status !== "solved" : wanted === (status ?? "new");
}

/** The puzzles that pass the filters, in the chosen order, for a reader of the language. */
export function filtered<T extends Listed>(
  listed: readonly T[],
  filters: Filters,
  language: string,
  progress: ReadonlyMap<string, Status> = new Map(),
): T[] {
  const exact = (["size", "grade"] as const).filter((field) => filters[field]);
  const words = folded(filters.q ?? "")
    .split(/\s+/)
    .filter(Boolean);
  const number = numberIn(filters.q);
  const scoped = inScope(listed, filters, language);
  const isTitled = ({ title }: Listed): boolean => words.every((word) => folded(title).includes(word));
  // Words beside a number are only its label, unless a title has them all.
  const named = scoped.some((puzzle) => isTitled(puzzle) && numberIn(puzzle.title) === number);
  const byNumber = !named || !/\p{L}/u.test(filters.q ?? "");
  const passing = scoped.filter(
    (puzzle) =>
      exact.every((field) => puzzle[field] === filters[field]) &&
      (!filters.family || familyListed(puzzle) === filters.family) &&
      (!filters.status || hasStatus(filters.status, progress.get(puzzle.id))) &&
      ((byNumber && puzzle.number === number) || isTitled(puzzle)),
  );
  return ownFirst(distinct(passing), language).sort(comparisonOf(filters.sort, language));
}
