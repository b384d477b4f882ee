import { kindFactsOf, usesOrderOf } from "./kinds.ts";
import {
  CULPRIT,
  categoryOf,
  isCompound,
  itemAt,
  onAxis,
  orderOf,
  partsIn,
  type Answer,
  type Clue,
  type Item,
  type Puzzle,
} from "./model.ts";
import { indices } from "../base/arrays.ts";

type Namer = (item: Item) => string;

/** A clue with its items renamed, and in one fixed order wherever their order means nothing. */
function spell(clue: Clue, name: Namer, positions: number): string {
  const names = "items" in clue ? clue.items.map(name) : [];
  const parts = isCompound(clue) ? clue.clues.map((part) => spell(part, name, positions)) : [];
  const key = kindFactsOf(clue).key(clue, { names, parts, name });
  const on = orderOf(clue);
  return on === 0
    ? key
    : `${key}/${indices(positions)
        .map((index) => name(itemAt(on, index)))
        .join("")}`;
}

const mentions = (clue: Clue, category: number): boolean =>
  orderOf(clue) === category ||
  ("category" in clue && clue.category === category) ||
  ("items" in clue && clue.items.some((item) => categoryOf(item) === category)) ||
  (isCompound(clue) && clue.clues.some((part) => mentions(part, category)));

/** Past this many orders of look-alikes, the rest are not tried. */
const MOST_ORDERS = 720;

/** Every order of their members that keeps the groups in order. */
function orders(groups: readonly (readonly number[])[]): number[][] {
  let found: number[][] = [[]];
  for (const group of groups)
    for (let taken = 0; taken < group.length; taken++)
      found = found
        .flatMap((order) => group.filter((next) => !order.includes(next)).map((next) => [...order, next]))
        .slice(0, MOST_ORDERS);
  return found;
}

/** The orders that rank some things by their signatures. Only look-alikes leave a choice. */
function rankings(things: readonly number[], signatureOf: (thing: number) => string): number[][] {
  const alike = new Map<string, number[]>();
  for (const thing of things) {
    const signature = signatureOf(thing);
    alike.set(signature, [...(alike.get(signature) ?? []), thing]);
  }
  const groups = [...alike].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, group]) => group);
  return groups.length === things.length ? [groups.map((group) => group[0])] : orders(groups);
}

/**
 * The same for two puzzles that differ only in their words, or in the order of their clues, items and categories.
 * Each item is named by its position in the answer, and the categories are ranked by the clues that they are in.
 */
export function canonicalKey({ size, clues }: Puzzle, answer: Answer): string {
  const spellAll = (some: readonly Clue[], name: Namer): string =>
    some
      .map((clue) => spell(clue, name, size.positions))
      .sort()
      .join(" ");
  const nameBy =
    (letter: (category: number) => string, place: (position: number) => string | number): Namer =>
    (item) =>
      (onAxis(item) ? "@" : item === CULPRIT ? "!" : letter(categoryOf(item))) + place(answer[item]);

  // A whodunit's positions are only the order in which its suspects are listed, so they are ranked too.
  const inOrder = size.suspects === undefined || partsIn(clues).some((part) => usesOrderOf(part, 0));
  const positions = indices(size.positions);
  const rows = inOrder
    ? [positions]
    : rankings(positions, (position) =>
        spellAll(
          clues,
          nameBy(
            () => "?",
            (other) => Number(other === position),
          ),
        ),
      );

  const keys = rows.flatMap((row) => {
    const place = (position: number): number => row.indexOf(position);
    const signatureOf = (category: number): string =>
      spellAll(
        clues.filter((clue) => mentions(clue, category)),
        nameBy((other) => (other === category ? "*" : "?"), place),
      );
    return rankings(indices(size.categories + 1).slice(1), signatureOf)
      .slice(0, MOST_ORDERS / rows.length)
      .map((order) =>
        spellAll(
          clues,
          nameBy((category) => "abcdefgh"[order.indexOf(category)], place),
        ),
      );
  });
  return `${size.positions}x${size.categories}${size.suspects === undefined ? "" : "!"} ${keys.sort()[0]}`;
}
