import { categoryOf, isCompound, onAxis, type Answer, type Clue, type Item, type Puzzle } from "./model.ts";

type Namer = (item: Item) => string;

/** A clue with its items renamed, and in one fixed order wherever their order means nothing. */
function spell(clue: Clue, name: Namer): string {
  if (isCompound(clue)) {
    const parts = clue.clues.map((part) => spell(part, name));
    return `${clue.kind}(${(clue.kind === "if" ? parts : parts.sort()).join()})`;
  }
  const { kind, by = 0 } = clue;
  const names = clue.items.map(name);
  switch (kind) {
    case "before":
      return `<${names.join("")}`;
    case "offset":
      return `+${Math.abs(by)}${(by < 0 ? names.reverse() : names).join("")}`;
    case "either":
      return `|${names[0]}${names.slice(1).sort().join("")}`;
    case "pairs":
      return `&${[names.slice(0, 2).sort().join(""), names.slice(2).sort().join("")].sort().join("")}`;
    default:
      return `${kind}${by}${names.sort().join("")}`;
  }
}

const mentions = (clue: Clue, category: number): boolean =>
  isCompound(clue)
    ? clue.clues.some((part) => mentions(part, category))
    : clue.items.some((item) => categoryOf(item) === category);

/** Past this many orders of look-alike categories, the rest are not tried. */
const MOST_ORDERS = 720;

/** Every order of the categories that keeps the groups in order. */
function orders(groups: readonly (readonly number[])[]): number[][] {
  let found: number[][] = [[]];
  for (const group of groups)
    for (let taken = 0; taken < group.length; taken++)
      found = found
        .flatMap((order) => group.filter((next) => !order.includes(next)).map((next) => [...order, next]))
        .slice(0, MOST_ORDERS);
  return found;
}

/**
 * The same for two puzzles that differ only in their words, or in the order of their clues, items and categories.
 * Each item is named by its position in the answer, and the categories are ranked by the clues that they are in.
 */
export function canonicalKey({ size, clues }: Puzzle, answer: Answer): string {
  const spellAll = (some: readonly Clue[], name: Namer): string =>
    some
      .map((clue) => spell(clue, name))
      .sort()
      .join(" ");

  const alike = new Map<string, number[]>();
  for (let category = 1; category <= size.categories; category++) {
    const signature = spellAll(
      clues.filter((clue) => mentions(clue, category)),
      (item) => (onAxis(item) ? "@" : categoryOf(item) === category ? "*" : "?") + answer[item],
    );
    alike.set(signature, [...(alike.get(signature) ?? []), category]);
  }
  const groups = [...alike].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, group]) => group);
  const keys = orders(groups).map((order) =>
    spellAll(clues, (item) => "@abcdefgh"[order.indexOf(categoryOf(item)) + 1] + answer[item]),
  );
  return `${size.positions}x${size.categories} ${keys.sort()[0]}`;
}
