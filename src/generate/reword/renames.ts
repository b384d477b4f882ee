// Works out which item of a theme each stored item has become, and carries the new names into a puzzle.
import { distance } from "fastest-levenshtein";
import type { Category, NamedClue, StoredPuzzle } from "../../puzzle/stored.ts";
import type { ItemLists } from "../../words/theme/any-theme.ts";
import { literal } from "../../base/text/literal.ts";

/** A puzzle's items, by their lists. */
export type Lists = readonly { name: string; items: readonly string[] }[];

/** What a stored list is called now, and its items that have changed. One that maps to nothing cannot be told. */
export interface Renaming {
  name: string;
  items: ReadonlyMap<string, string | undefined>;
}

/** By the name that each list had. */
export type Renamings = ReadonlyMap<string, Renaming>;

const sole = <T>(list: readonly T[]): T | undefined => (list.length === 1 ? list[0] : undefined);

function isSpeltAlike(one: string, other: string): boolean {
  const [a, b] = [one, other].map((name) => name.toLowerCase().normalize("NFD").replace(/\p{M}/gu, ""));
  return a.startsWith(b) || b.startsWith(a) || distance(a, b) <= Math.max(a.length, b.length) / 2;
}

/** `before` is the theme's list when the puzzles were made, or failing that all of it that they use. */
function renamedItems(before: readonly string[], now: readonly string[], bySpellingAlone: boolean): Renaming["items"] {
  const [lost, gained] = [before.filter((item) => !now.includes(item)), now.filter((item) => !before.includes(item))];
  const renamed = new Map<string, string | undefined>();
  for (const item of lost) {
    const alike = sole(gained.filter((other) => isSpeltAlike(item, other)));
    renamed.set(item, alike && sole(lost.filter((other) => isSpeltAlike(other, alike))) && alike);
  }
  if (bySpellingAlone) return renamed;
  const [open, free] = [
    lost.filter((item) => !renamed.get(item)),
    gained.filter((item) => ![...renamed.values()].includes(item)),
  ];
  const unmoved =
    before.length === now.length &&
    before.every((item, i) => open.includes(item) || (renamed.get(item) ?? item) === now[i]);
  for (const item of open) renamed.set(item, unmoved ? now[before.indexOf(item)] : sole(open) && sole(free));
  return renamed;
}

/** By list, what each item that was renamed is now called. */
export type FormerNames = Record<string, Record<string, string>>;

export function withFormerNames(former: FormerNames, renamings: Renamings): FormerNames {
  const lists = new Map(Object.entries(former));
  for (const [was, { name, items }] of renamings) {
    const earlier = Object.entries(lists.get(was) ?? {}).map(([old, then]) => [old, items.get(then) ?? then]);
    const all = [...earlier, ...[...items].filter(([, now]) => now !== undefined)];
    if (all.length > 0) lists.set(name, { ...lists.get(name), ...Object.fromEntries(all) });
  }
  return Object.fromEntries(lists);
}

/** For each list that the puzzles use and the theme still has. `recorded` is the theme's lists as they once were. */
export function renamingsOf(
  puzzles: readonly Lists[],
  now: ItemLists,
  recorded: ItemLists | undefined,
  bySpellingAlone: boolean,
  former: FormerNames = {},
): Map<string, Renaming> {
  const used = new Map<string, Set<string>>();
  for (const { name, items } of puzzles.flat()) used.set(name, new Set([...(used.get(name) ?? []), ...items]));
  const renamings = new Map<string, Renaming>();
  for (const [was, items] of used) {
    const holdsMost = (other: string): boolean => now[other].filter((item) => items.has(item)).length * 2 > items.size;
    const name = Object.hasOwn(now, was)
      ? was
      : sole(Object.keys(now).filter((other) => !used.has(other) && holdsMost(other)));
    if (name === undefined) continue;
    const known = recorded && Object.hasOwn(recorded, was) ? recorded[was] : [...items];
    const gone = [...items].filter((item) => !now[name].includes(item));
    // A name that the list has had again since then is another item.
    const isOld = (item: string): boolean => gone.includes(item) && !recorded?.[was]?.includes(item);
    const earlier = new Map(Object.entries(former[name] ?? {}).filter(([item]) => isOld(item)));
    const before = [...new Set([...known, ...gone].map((item) => earlier.get(item) ?? item))];
    const renamed = new Map(renamedItems(before, now[name], bySpellingAlone));
    for (const [item, then] of earlier) renamed.set(item, renamed.has(then) ? renamed.get(then) : then);
    renamings.set(was, { name, items: renamed });
  }
  return renamings;
}

/** The puzzle's items that its theme no longer has, and whose new names cannot be told. */
export function lostItems(lists: Lists, renamings: Renamings): string[] {
  return lists.flatMap(({ name, items }) => {
    const renamed = renamings.get(name)?.items;
    return items.filter((item) => renamed?.has(item) && [undefined, ...items].includes(renamed.get(item)));
  });
}

/**
 * Changes the names in a text. Longer names are matched first, so that "Mary Ann" is not taken for "Ann". One stays
 * where the `theirs` text has it before the same word, since there it is no name: "Will the show go on?"
 */
export function nameChanger(lists: Lists, renamings: Renamings): (text: string, theirs?: string) => string {
  const capital = (name: string): string => name.replace(/^./u, (first) => first.toUpperCase());
  const pairs = lists.flatMap(({ name, items }) =>
    items.map((item) => [item, renamings.get(name)?.items.get(item) ?? item]),
  );
  const names = new Map([...pairs.map(([was, now]) => [capital(was), capital(now)]), ...pairs] as [string, string][]);
  const choices = [...names.keys()].sort((a, b) => b.length - a.length).map(literal);
  // Chinese and Thai put no space round a word.
  const letter = String.raw`(?![\p{sc=Han}\p{sc=Thai}])[\p{L}\p{N}]`;
  const edge = String.raw`(?:(?<!${letter})|(?!${letter}))`;
  const pattern = new RegExp(`${edge}(?:${choices.join("|")})${edge}`, "gu");
  return (text, theirs = "") =>
    text.replace(pattern, (name, at: number) => {
      const [next] = /^ \p{L}+/u.exec(text.slice(at + name.length)) ?? [];
      return next && ` ${theirs}`.includes(` ${name}${next}`) ? name : names.get(name)!;
    });
}

/** The puzzle with its items under their new names, each in its old place. Its texts are as they were. */
export function withNewNames(puzzle: StoredPuzzle, renamings: Renamings): StoredPuzzle {
  const { categories, culprit, asks, joined } = puzzle;
  const listName = (name: string): string => renamings.get(name)?.name ?? name;
  const itemName = (list: string, item: string): string => renamings.get(list)?.items.get(item) ?? item;
  const fullName = (name: string, rename = itemName): string =>
    name.replace(/^([^:]*):(.*)$/s, (_, list: string, item: string) => `${listName(list)}:${rename(list, item)}`);
  const clue = <T extends NamedClue>(one: T): T => ({
    ...one,
    items: one.items?.map((item) => fullName(item)),
    on: one.on && listName(one.on),
    trait: one.trait && fullName(one.trait, (_, trait) => trait),
    clues: one.clues?.map(clue),
  });
  const category = (one: Category): Category => {
    const renamed = (items: readonly string[]): string[] => items.map((item) => itemName(one.name, item));
    const traits = Object.entries(one.traits ?? {}).map(([trait, items]) => [trait, renamed(items)]);
    return {
      ...one,
      name: listName(one.name),
      items: renamed(one.items),
      traits: one.traits && Object.fromEntries(traits),
    };
  };
  return {
    ...puzzle,
    asks: asks && { item: fullName(asks.item), category: listName(asks.category) },
    categories: categories.map(category),
    culprit: culprit && {
      category: listName(culprit.category),
      item: culprit.item && itemName(culprit.category, culprit.item),
    },
    joined: joined?.map((join) => ({ ...join, categories: join.categories.map(listName) })),
    clues: puzzle.clues.map(clue),
    solution: puzzle.solution.map((row) => row.map((item, i) => itemName(categories[i].name, item))),
  };
}
