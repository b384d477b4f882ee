import { defined } from "../base/defined.ts";
import { logicText } from "./compare.ts";
import type { AnyPuzzle } from "./family.ts";
import type { Reply } from "./mystery/check.ts";
import type { CastMember } from "./mystery/mystery.ts";
import { formatSize } from "./size.ts";
import { sizeOf, type Category, type StoredPuzzle } from "./stored.ts";

/** Keys that are equal for puzzles of a size which look alike at a glance, and for those which still do when compared. */
export interface Looks {
  size: string;
  rough: string;
  fine: string;
}

/** What lists, chapters and running orders know of a family's puzzles. */
export interface Outline<Puzzle extends AnyPuzzle = AnyPuzzle> {
  /** As a recipe writes it, such as `5x4`. */
  size(puzzle: Puzzle): string;
  /** How many people there are to place, and how many cells hold the answer. */
  people(puzzle: Puzzle): number;
  cells(puzzle: Puzzle): number;
  /** Equal for the same puzzle in other words. */
  logicText(puzzle: Puzzle): string;
  /** Only where two puzzles can look alike on the page. */
  looks?(puzzle: Puzzle): Looks;
  /** Its items, by the names of their lists in its theme. The first list is the one that a story counts. */
  lists(puzzle: Puzzle): { name: string; items: readonly string[] }[];
  /** The texts that a user might edit, besides its title, story and clues. */
  otherTexts(puzzle: Puzzle): string[];
  /** Its culprit among its suspects, or else the reply to its question, if it says what that asks for. */
  reply(puzzle: Puzzle): Reply | undefined;
  /** Those who could be its culprit, if it has one. */
  suspects(puzzle: Puzzle): CastMember[];
  /** How its sentences call whoever has an item, such as "Ann" or "the butler". */
  mention(puzzle: Puzzle, item: string): string;
}

/** A category's phrases, as one text. */
export const phrasesOf = ({ mention, preposition, rule, speech }: Category): string =>
  JSON.stringify([mention, preposition, rule, speech?.who, speech?.is, speech?.isNot]);

function gridReply({ categories, culprit, asks, solution }: StoredPuzzle): Reply | undefined {
  const sought = categories.findIndex(({ name }) => name === (culprit ?? asks)?.category);
  const isAsked = (label: string, category: number): boolean => `${categories[category].name}:${label}` === asks?.item;
  const answer = culprit ? culprit.item : solution.find((row) => row.some(isAsked))?.[sought];
  return answer === undefined ? undefined : { choices: categories[sought].items, answer };
}

export function mentionOf({ categories }: { readonly categories: readonly Category[] }, item: string): string {
  const { items, speech } = categories.find((category) => category.items.includes(item)) ?? {};
  const who = speech?.who ?? "{}";
  return typeof who === "string" ? who.replace("{}", () => item) : who[items!.indexOf(item)];
}

/** The people of a list, each with their picture and card. */
export const castIn = ({
  items,
  pictures,
  cards,
  fullNames,
}: Pick<Category, "items" | "pictures" | "cards" | "fullNames">): CastMember[] =>
  items.map((name, i) =>
    defined({
      name,
      fullName: fullNames?.[i] || undefined,
      picture: pictures?.[i] || undefined,
      card: cards?.[i] || undefined,
    }),
  );

export const gridOutline: Outline<StoredPuzzle> = {
  size: (puzzle) => formatSize(sizeOf(puzzle)),
  people: (puzzle) => sizeOf(puzzle).positions,
  cells: (puzzle) => sizeOf(puzzle).positions * sizeOf(puzzle).categories,
  logicText,
  reply: gridReply,
  suspects: ({ categories, culprit }) => categories.filter(({ name }) => name === culprit?.category).flatMap(castIn),
  mention: mentionOf,
  lists: ({ categories }) => categories,
  otherTexts: ({ categories }) => [
    ...categories.map(phrasesOf),
    ...categories.flatMap(({ cards = [], pictures = [], fullNames = [] }) => [...cards, ...pictures, ...fullNames]),
  ],
};
