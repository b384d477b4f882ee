import type { Difficulty } from "./grade.ts";
import { KINDS } from "./kinds.ts";
import type { Lexicon, Phrase, Terms } from "./lexicon.ts";
import {
  CULPRIT,
  ITEM_SPAN,
  categoryOf,
  indexOf,
  isCompound,
  isCompoundKind,
  itemAt,
  orderOf,
  type Answer,
  type Clue,
  type ClueKind,
  type HasClue,
  type Item,
  type Puzzle,
  type Size,
  type Style,
} from "./model.ts";
import type { ClueExtras } from "./mystery/mystery.ts";

export type PuzzleFormat = 1 | 2;

/** What a file's clues call the culprit. */
export const CULPRIT_NAME = "culprit";

/** The theme of a puzzle that came from no theme. */
export const OWN_THEME = "own";

export interface Category {
  name: string;
  items: string[];
  /** How worked steps name an item, such as "the {} house". Without it, the bare item. */
  mention?: string;
  /** The mention names the one who has the item, as "the tea drinker" does, so steps say "is" and not "goes with". */
  who?: boolean;
  /** Only on an axis of places in a row or of floors: which of the two, and the word for being there, such as "in". */
  layout?: "row" | "floor";
  preposition?: string;
  /** Which end is first, in the puzzle's own words. It is shown where a clue needs it. */
  rule?: string;
  /** The theme's own words for its items, so that worked steps can say "Greta paid £12". */
  speech?: Speech;
  terms?: Terms;
  /** For each item in order: a picture's name, and a line of character. */
  pictures?: string[];
  cards?: string[];
  /** What each item's card calls it, where that is more than its name. */
  fullNames?: string[];
  /** A rising number for each item. */
  values?: number[];
  /** Named sets of its items. */
  traits?: Record<string, string[]>;
}

export type { Phrase };

export interface Speech {
  /** Names whoever has the item: "the customer who paid {}". */
  who: Phrase;
  /** Says it of someone: "paid {}", and "did not pay {}". */
  is: Phrase;
  isNot: Phrase;
  /** The item itself, where its article keeps one `mention` from suiting them all. */
  it?: Phrase;
  /** Its `who` serves as a name, as "Greta" and "the Dane" do. */
  named?: boolean;
}

/** A clue as a file has it, with its items named `Category:item`. */
export interface NamedClue extends ClueExtras {
  kind: ClueKind;
  items?: string[];
  by?: number;
  /** A category's name. Left out for the axis. */
  on?: string;
  /** `Category:trait`. */
  trait?: string;
  times?: number[];
  is?: number;
  clues?: NamedClue[];
  text?: string;
}

/** Categories that the answer shows as one name. */
export interface JoinedName {
  name: string;
  categories: string[];
  separator: string;
}

/** A puzzle file with every name in full and spelled as its category has it. Only the logic is required. */
export interface PuzzleFile extends Partial<Omit<StoredPuzzle, "categories" | "clues">> {
  categories: Category[];
  clues: NamedClue[];
}

/** What a finished puzzle of any family has. */
export interface PuzzleBase {
  id: string;
  /** What its items and clues give as an id, where it has kept an older one through a renaming. */
  renamed?: string;
  /** The seed, the generator's version and the place in the collection; absent from a user's own puzzle. */
  seed?: string;
  generator?: number;
  slot?: number;
  theme: string;
  variant?: string;
  language: string;
  /** It is for a young child, and is shown and printed as in the picture book. */
  children?: boolean;
  title: string;
  intro: string;
  question: string;
  /** The question's answer, as a sentence that closes the story. */
  answer?: string;
  difficulty: Difficulty;
}

/** A finished grid puzzle: proved, graded and worded. It needs no theme to be shown, played or explained. */
export interface StoredPuzzle extends PuzzleBase {
  format: PuzzleFormat;
  style: Style;
  /** What the question asks for: the item of `category` that goes with `item`. */
  asks?: { item: string; category: string };
  categories: Category[];
  /** False where the first category's order means nothing, so that it is not shown as an axis. */
  ordered?: boolean;
  /** In a whodunit: the suspects' category, and like `solution`, which of its items did it. */
  culprit?: { category: string; item?: string };
  joined?: JoinedName[];
  clues: (NamedClue & { text: string })[];
  solution: string[][];
  /** Only proofreading needs it, so pages and links leave it out. */
  lexicon?: Lexicon;
}

type Categories = readonly Category[];

export function sizeOf({ categories }: { categories: Categories }): Size {
  return { positions: categories[0].items.length, categories: categories.length - 1 };
}

export const labelOf = (categories: Categories, item: Item): string =>
  item === CULPRIT ? CULPRIT_NAME : categories[categoryOf(item)].items[indexOf(item)];

/** An item as its card calls it. */
export const fullNameOf = ({ items, fullNames }: Pick<Category, "items" | "fullNames">, index: number): string =>
  fullNames?.[index] || items[index];

export const nameOf = (categories: Categories, item: Item): string =>
  item === CULPRIT ? CULPRIT_NAME : `${categories[categoryOf(item)].name}:${labelOf(categories, item)}`;

/** The item that a full name stands for. */
export function itemNamed(categories: Categories, name: string): Item {
  if (name === CULPRIT_NAME) return CULPRIT;
  const colon = name.indexOf(":");
  const category = indexNamed(categories, name.slice(0, colon));
  const index = category < 0 ? -1 : categories[category].items.indexOf(name.slice(colon + 1));
  if (index < 0) throw new RangeError(`The puzzle has no item "${name}".`);
  return itemAt(category, index);
}

const indexNamed = (categories: Categories, name: string): number =>
  categories.findIndex((known) => known.name === name);

/** A category's `values`, or its items themselves if all are plain numbers. */
export const valuesOf = ({ items, values }: Category): number[] | undefined =>
  values ?? (items.every((item) => /^[+-]?(\d+|\d*\.\d+)$/.test(item)) ? items.map(Number) : undefined);

/** The clue that an item has a category's trait. */
export function hasClue(categories: Categories, item: Item, category: number, trait: string): HasClue {
  const { items, traits = {} } = categories[category];
  const members = traits[trait].map((label) => itemAt(category, items.indexOf(label)));
  return { kind: "has", items: [item], category, trait, members };
}

function numbered(categories: Categories, named: NamedClue): Clue {
  const { kind, by, trait = "", is = 0 } = named;
  const items = named.items?.map((name) => itemNamed(categories, name)) ?? [];
  const clues = named.clues?.map((part) => numbered(categories, part)) ?? [];
  const on = named.on === undefined ? 0 : indexNamed(categories, named.on);
  switch (kind) {
    case "has": {
      const colon = trait.indexOf(":");
      return hasClue(categories, items[0], indexNamed(categories, trait.slice(0, colon)), trait.slice(colon + 1));
    }
    case "sum": {
      const [times, values] = [named.times ?? items.map(() => 1), valuesOf(categories[on]) ?? []];
      return { kind, items, times, is, values, ...(on > 0 && { on }) };
    }
    case "count":
      return { kind, clues, is };
    case "says":
      return { kind, items, clues };
    default:
      return isCompoundKind(kind) ? { kind, clues } : on > 0 ? { kind, items, by, on } : { kind, items, by };
  }
}

export function logicOf({ categories, clues, culprit }: PuzzleFile): Puzzle {
  const size = { ...sizeOf({ categories }), ...(culprit && { suspects: indexNamed(categories, culprit.category) }) };
  return { size, clues: clues.map((clue) => numbered(categories, clue)) };
}

export function namedClue(categories: Categories, clue: Clue): NamedClue {
  const named: NamedClue = { kind: clue.kind };
  if ("items" in clue) named.items = clue.items.map((item) => nameOf(categories, item));
  if ("by" in clue && clue.by !== undefined) named.by = clue.by;
  if (orderOf(clue) > 0) named.on = categories[orderOf(clue)].name;
  if ("trait" in clue) named.trait = `${categories[clue.category].name}:${clue.trait}`;
  if ("times" in clue) named.times = [...clue.times];
  if ("is" in clue) named.is = clue.is;
  if (isCompound(clue)) named.clues = clue.clues.map((part) => namedClue(categories, part));
  return named;
}

/** The oldest format that can hold a puzzle, which is the one that it is written in. */
export function formatOf({ categories, clues, culprit }: PuzzleFile): PuzzleFormat {
  const isNew = (clue: NamedClue): boolean =>
    KINDS[clue.kind].format > 1 || clue.on !== undefined || (clue.clues?.some(isNew) ?? false);
  return culprit || categories.some(({ values, traits }) => values ?? traits) || clues.some(isNew) ? 2 : 1;
}

/** An answer as a file's `solution`: a row for each position and a cell for each category. */
export function solutionOf(categories: Categories, answer: Answer): string[][] {
  const rows = categories[0].items.map((): string[] => []);
  categories.forEach(({ items }, category) =>
    items.forEach((label, index) => (rows[answer[itemAt(category, index)]][category] = label)),
  );
  return rows;
}

export function answerOf({
  categories,
  solution,
  culprit,
}: Pick<StoredPuzzle, "categories" | "solution" | "culprit">): Answer {
  const answer = new Uint8Array(ITEM_SPAN);
  solution.forEach((row, position) =>
    row.forEach((label, category) => (answer[itemAt(category, categories[category].items.indexOf(label))] = position)),
  );
  if (culprit?.item !== undefined)
    answer[CULPRIT] = answer[itemNamed(categories, `${culprit.category}:${culprit.item}`)];
  return answer;
}

/** A file's `solution` for an answer, and in a whodunit its `culprit` with the suspect who did it. */
export function answerFields(
  { categories, culprit }: Pick<PuzzleFile, "categories" | "culprit">,
  answer: Answer,
): Pick<StoredPuzzle, "solution" | "culprit"> {
  const solution = solutionOf(categories, answer);
  if (!culprit) return { solution };
  const { category } = culprit;
  return { solution, culprit: { category, item: solution[answer[CULPRIT]][indexNamed(categories, category)] } };
}
