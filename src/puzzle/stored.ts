import type { Difficulty } from "./grade.ts";
import {
  ITEM_SPAN,
  categoryOf,
  indexOf,
  isCompound,
  itemAt,
  type Answer,
  type Clue,
  type ClueKind,
  type CompoundKind,
  type Item,
  type Puzzle,
  type SimpleKind,
  type Size,
  type Style,
} from "./model.ts";

export const FORMAT = 1;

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
  /** The theme's own words for its items, so that worked steps can say "Greta paid £12". */
  speech?: Speech;
}

/** A pattern with `{}` for the item, or a phrase for each item where no pattern fits them all. */
export type Phrase = string | string[];

export interface Speech {
  /** Names whoever has the item: "the customer who paid {}". */
  who: Phrase;
  /** Says it of someone: "paid {}", and "did not pay {}". */
  is: Phrase;
  isNot: Phrase;
  /** Its `who` serves as a name, as "Greta" and "the Dane" do. */
  named?: boolean;
}

/** A clue as a file has it, with its items named `Category:item`. */
export interface NamedClue {
  kind: ClueKind;
  items?: string[];
  by?: number;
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

/** A finished puzzle: proved, graded and worded. It needs no theme to be shown, played or explained. */
export interface StoredPuzzle {
  format: typeof FORMAT;
  id: string;
  /** The seed, the generator's version and the place in the collection; absent from a user's own puzzle. */
  seed?: string;
  generator?: number;
  slot?: number;
  theme: string;
  variant?: string;
  language: string;
  style: Style;
  title: string;
  intro: string;
  question: string;
  /** What the question asks for: the item of `category` that goes with `item`. */
  asks?: { item: string; category: string };
  /** The question's answer, as a sentence that closes the story. */
  answer?: string;
  categories: Category[];
  joined?: JoinedName[];
  clues: (NamedClue & { text: string })[];
  solution: string[][];
  difficulty: Difficulty;
}

type Categories = readonly Category[];

export function sizeOf({ categories }: { categories: Categories }): Size {
  return { positions: categories[0].items.length, categories: categories.length - 1 };
}

export const labelOf = (categories: Categories, item: Item): string =>
  categories[categoryOf(item)].items[indexOf(item)];

export const nameOf = (categories: Categories, item: Item): string =>
  `${categories[categoryOf(item)].name}:${labelOf(categories, item)}`;

/** The item that a full name stands for. */
export function itemNamed(categories: Categories, name: string): Item {
  const colon = name.indexOf(":");
  const category = categories.findIndex((known) => known.name === name.slice(0, colon));
  const index = category < 0 ? -1 : categories[category].items.indexOf(name.slice(colon + 1));
  if (index < 0) throw new RangeError(`The puzzle has no item "${name}".`);
  return itemAt(category, index);
}

export function logicOf(file: PuzzleFile): Puzzle {
  const numbered = ({ kind, items = [], by, clues }: NamedClue): Clue =>
    clues
      ? { kind: kind as CompoundKind, clues: clues.map(numbered) }
      : { kind: kind as SimpleKind, items: items.map((name) => itemNamed(file.categories, name)), by };
  return { size: sizeOf(file), clues: file.clues.map(numbered) };
}

export function namedClue(categories: Categories, clue: Clue): NamedClue {
  if (isCompound(clue)) return { kind: clue.kind, clues: clue.clues.map((part) => namedClue(categories, part)) };
  const items = clue.items.map((item) => nameOf(categories, item));
  return clue.by === undefined ? { kind: clue.kind, items } : { kind: clue.kind, items, by: clue.by };
}

/** An answer as a file's `solution`: a row for each position and a cell for each category. */
export function solutionOf(categories: Categories, answer: Answer): string[][] {
  const rows = categories[0].items.map((): string[] => []);
  categories.forEach(({ items }, category) =>
    items.forEach((label, index) => (rows[answer[itemAt(category, index)]][category] = label)),
  );
  return rows;
}

export function answerOf({ categories, solution }: Pick<StoredPuzzle, "categories" | "solution">): Answer {
  const answer = new Uint8Array(ITEM_SPAN);
  solution.forEach((row, position) =>
    row.forEach((label, category) => (answer[itemAt(category, categories[category].items.indexOf(label))] = position)),
  );
  return answer;
}
