import type { Phrase, Speech } from "../../puzzle/stored.ts";
import type { Naming } from "./naming.ts";

/** A solution says each phrase many times, so it takes the one of fewest words, or the first of those. */
const briefest = (phrases: readonly string[]): string =>
  phrases.reduce((best, phrase) => (phrase.split(" ").length < best.split(" ").length ? phrase : best));

const PHRASES = {
  who: ({ who }: Naming): string => briefest(who),
  is: ({ is }: Naming): string => briefest(is.map(({ text }) => text)),
  isNot: ({ isNot }: Naming): string => briefest(isNot),
  it: ({ it = "" }: Naming): string => it,
};
type Use = keyof typeof PHRASES;
type Patterns = Record<Use, string | undefined>;

/** Caches each item's phrases with `{}` for its label, since an item is in many puzzles. */
const patterns = new WeakMap<Naming, Patterns>();

function patternsOf(naming: Naming, label: string): Patterns {
  // A text with braces of its own makes no pattern.
  const pattern = (use: Use): string | undefined =>
    PHRASES[use](naming).includes("{}") ? undefined : PHRASES[use](naming).replace(label, "{}");
  if (!patterns.has(naming))
    patterns.set(naming, { who: pattern("who"), is: pattern("is"), isNot: pattern("isNot"), it: pattern("it") });
  return patterns.get(naming)!;
}

/** What a stored puzzle keeps of its theme's words for a category, so that it can be explained without the theme. */
export function speechOf(namings: readonly Naming[], labels: readonly string[], named: boolean): Speech {
  const all = namings.map((naming, i) => patternsOf(naming, labels[i]));
  // One pattern for all the items where there is one, which keeps the file short.
  const phrase = (use: Use): Phrase =>
    (all.every((one) => one[use] === all[0][use]) && all[0][use]) || namings.map(PHRASES[use]);
  return {
    who: phrase("who"),
    is: phrase("is"),
    isNot: phrase("isNot"),
    ...(namings[0].it && { it: phrase("it") }),
    ...(named && { named }),
  };
}
