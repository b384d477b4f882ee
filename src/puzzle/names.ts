import { quoted } from "../base/text/issues.ts";
import type { Category } from "./stored.ts";
import { nearest, suggest } from "../base/suggest.ts";

/** Letter case, spacing, and the marks that word processors swap in do not tell names apart. */
export const folded = (name: string): string =>
  name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").replace(/[‘’]/g, "'").replace(/[“”]/g, '"').trim();

const asNumber = (name: string): number => (/^[+-]?\d*\.?\d+$/.test(name) ? Number(name) : NaN);

/** The best matches for a typed name: as typed, or else loosely, or else as a number, so that 1.5 finds 1.50. */
export function bestMatches<T>(typed: string, known: readonly T[], nameOf: (candidate: T) => string): T[] {
  for (const form of [String, folded, asNumber]) {
    const wanted = form(typed);
    const found = known.filter((candidate) => form(nameOf(candidate)) === wanted);
    if (found.length > 0) return found;
  }
  return [];
}

export const only = <T>(list: readonly T[]): T | undefined => (list.length === 1 ? list[0] : undefined);

export const categoryNamed = (categories: readonly Category[], typed: string): Category | undefined =>
  only(bestMatches(typed, categories, ({ name }) => name));

export type Lookup = { name: string } | { problem: string; remedy: string };

/** Finds a name in one list, as someone typed it. */
export function lookUp(typed: string, known: readonly string[], noun: string): Lookup {
  const found = [...new Set(bestMatches(typed, known, String))];
  if (found.length === 1) return { name: found[0] };
  if (found.length === 0) return { problem: `there is no ${noun} ${quoted(typed)}`, remedy: suggest(typed, known) };
  const either = found.map(quoted).join(" or ");
  return { problem: `${quoted(typed)} could be more than one ${noun}`, remedy: `Write ${either}.` };
}

/** Returns a function that finds the full name, `Category:item`, of an item as someone typed it. */
export function itemFinder(categories: readonly Category[], noun = "item"): (typed: string) => Lookup {
  const items = categories.flatMap((category) =>
    category.items.map((label) => ({ category, label, name: `${category.name}:${label}` })),
  );
  const names = new Set(items.map(({ name }) => name));
  const labelled = (label: string, among = items): typeof items => bestMatches(label, among, (item) => item.label);

  return (typed) => {
    if (names.has(typed)) return { name: typed };
    const colon = typed.search(/[:：]/);
    const [head, tail] = [typed.slice(0, Math.max(colon, 0)).trim(), typed.slice(colon + 1).trim()];
    const owners = bestMatches(head, categories, ({ name }) => name);
    const owned = items.filter(({ category }) => owners.includes(category));
    // A bare item may have a colon of its own, as 8:30 does.
    const found = [labelled(tail, owned), labelled(typed)].find((list) => list.length > 0) ?? [];
    if (found.length === 1) return { name: found[0].name };

    const either = (list: typeof items): string => list.map(({ name }) => quoted(name)).join(" or ");
    if (found.length > 1)
      return { problem: `${quoted(typed)} could be more than one ${noun}`, remedy: `Write ${either(found)}.` };
    const elsewhere = labelled(tail);
    const problem =
      owners.length > 0 ? `${owners[0].name} has no ${noun} ${quoted(tail)}` : `there is no ${noun} ${quoted(typed)}`;
    if (elsewhere.length > 0) return { problem, remedy: `Did you mean ${either(elsewhere)}?` };
    if (owned.length > 0) return { problem, remedy: suggest(tail, owners[0].items) };
    const guess = colon < 0 ? undefined : nearest(typed, [...names]);
    if (guess !== undefined) return { problem, remedy: `Did you mean ${quoted(guess)}?` };
    return {
      problem,
      remedy: suggest(
        typed,
        items.map(({ label }) => label),
      ),
    };
  };
}
