// What the archive holds, read once from the content collection.
import { AstroError } from "astro/errors";
import { getCollection } from "astro:content";
import { isRenderer } from "virtual:zebrapress/job";
import { kept } from "../../base/maps.ts";
import { FAMILY_NAMES, type FamilyName } from "../../puzzle/family.ts";
import { RATINGS, type Rating } from "../../puzzle/grade.ts";
import { sizesSmallestFirst } from "../archive/filter.ts";
import type { Numbered } from "../archive/numbered.ts";
import type { SiteCollection, Unlisted } from "../archive/job.ts";
import { listedLevelName, type ListedLevel, type Listing, type ListWords } from "../archive/list.ts";
import { sizeLabel } from "../play/size-label.ts";
import { inReadersLanguage } from "../../words/language/codes.ts";
import { distinct, familyListed } from "../archive/puzzle-index.ts";
import type { Language } from "../../words/language/language.ts";
import { say, sectionsOf } from "../../words/language/say.ts";
import { listedEntries, readEntry } from "./entries.ts";
import { siteJob } from "./paths.ts";

export interface Shelved extends SiteCollection {
  path: string;
  entries: Numbered[];
}

const MOST_STARS = 5;

// A collection is fixed when Astro bundles, so a renderer reads the entries as the collection's loader does.
const stored: Numbered[] = isRenderer
  ? listedEntries(siteJob())
  : (await getCollection("puzzles")).map((entry: { data: Numbered }) => entry.data);

if (stored.length === 0 && siteJob().collections.length > 0)
  throw new AstroError(
    'This site has no content collection called "puzzles".',
    'In src/content.config.ts, import { puzzles } from "zebrapress/astro/content", and add it to `collections`.',
  );

export const collections: Shelved[] = siteJob().collections.map((collection) => ({
  ...collection,
  path: `collections/${collection.slug}/`,
  entries: stored.filter((entry) => entry.collection === collection.name).sort((a, b) => a.number - b.number),
}));

/** Every collection's entries, in order. */
export const entries: Numbered[] = collections.flatMap((collection) => collection.entries);

/** One entry for each page: a puzzle that is in two collections is shown as part of the first. */
export const puzzles: Numbered[] = distinct(entries);

/** Puzzles that have pages and are in no list: those of a book that is for sale, and those that have left a collection. */
export const unlisted: (Unlisted & { entry: Numbered })[] = siteJob().unlisted.map((one) => ({
  ...one,
  entry: readEntry(siteJob(), one.file, "", 0),
}));

/** The collections that have a book to download or to buy. */
export const withBooks: Shelved[] = collections.filter(({ books, sample }) => books.length > 0 || sample);

/** What the lists of a language show. */
export const puzzlesFor = ({ code }: { code: string }): readonly Numbered[] => inReadersLanguage(puzzles, code);

export const collectionHolding = (entry: Numbered): Shelved =>
  collections.find(({ name }) => name === entry.collection)!;

export const puzzlePath = ({ id }: { id: string }): string => `puzzles/${id}/`;

export const gradesIn = (list: readonly Numbered[]): Rating[] =>
  RATINGS.filter((grade) => list.some((entry) => entry.grade === grade));

export const rankOf = ({ grade, stars }: ListedLevel): number => stars ?? MOST_STARS + 1 + RATINGS.indexOf(grade);

/** The stars, and then the grades, that the puzzles show. */
export const levelsIn = (list: readonly Numbered[]): ListedLevel[] =>
  [...new Map(list.map((entry) => [rankOf(entry), entry])).values()].sort((a, b) => rankOf(a) - rankOf(b));

const sizesIn = (list: readonly Numbered[]): string[] =>
  [...new Set(list.map(({ size }) => size))].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));

export const [grades, sizes] = [gradesIn(puzzles), sizesIn(puzzles)];

export const languagesUsed: string[] = [...new Set(puzzles.map(({ language }) => language))];

export const familiesIn = (list: readonly Numbered[]): FamilyName[] =>
  FAMILY_NAMES.filter((family) => list.some((entry) => familyListed(entry) === family));

export const families = familiesIn(puzzles);

/** The list of a puzzle's size. Where a site has several families, each has its own lists of sizes. */
export const sizeListingOf = (entry: Pick<Numbered, "family" | "size">): Listing => ({
  ...(families.length > 1 && { family: familyListed(entry) }),
  size: entry.size,
});

/** The lists of sizes that some puzzles are in, family by family. */
export const sizeListingsIn = (list: readonly Numbered[]): Listing[] =>
  familiesIn(list).flatMap((family) =>
    sizesIn(list.filter((entry) => familyListed(entry) === family)).map((size) => sizeListingOf({ family, size })),
  );

/** Every grade, size and pair of them that has puzzles, every family among several, and the list of all. */
export const listings: Listing[] = [
  ...[undefined, ...grades].flatMap((grade) => {
    const ofGrade = puzzles.filter((entry) => !grade || entry.grade === grade);
    return [{ grade }, ...sizeListingsIn(ofGrade).map((listing) => ({ ...listing, grade }))];
  }),
  ...(families.length > 1 ? families.map((family) => ({ family })) : []),
];

const isIn = (entry: Numbered, { family, grade, size }: Listing): boolean =>
  (!family || familyListed(entry) === family) && (!grade || entry.grade === grade) && (!size || entry.size === size);

/** Those of them that have puzzles for a reader of the language. */
export const listingsFor = (language: { code: string }): Listing[] =>
  listings.filter((listing) => puzzlesFor(language).some((entry) => isIn(entry, listing)));

/** Never one that needs earlier answers. */
const gentlestOf = (list: readonly Numbered[]): Numbered | undefined =>
  list.filter(({ dependent }) => !dependent).sort((a, b) => a.score - b.score)[0];

export const gentlestOfFamily = (family: FamilyName, language: Language): Numbered | undefined =>
  gentlestOf(puzzlesFor(language).filter((entry) => familyListed(entry) === family));

/** The gentlest puzzle that a reader of the language can read, if the site lists any. */
export const firstPuzzle = (language: Language): Numbered | undefined => gentlestOf(puzzlesFor(language));

/** "Easy to Hard", or the one name where there is one. */
function rangeOf(names: readonly string[], language: Language): string {
  return names.length === 1 ? names[0] : say(language, "site.range", { from: names[0], to: names[names.length - 1] });
}

/** A collection's count, levels and sizes in words. */
export const collectionFacts = ({ entries, sample }: Shelved, language: Language): string[] => [
  sample
    ? say(language, "site.sale.sample", { count: entries.length, total: sample.total })
    : say(language, "site.puzzles", { count: entries.length }),
  rangeOf(
    levelsIn(entries).map((level) => listedLevelName(level, language)),
    language,
  ),
  ...familiesIn(entries).map((family, _, all) => {
    const size = rangeOf(
      sizesSmallestFirst(entries.filter((entry) => isIn(entry, { family }))).map(sizeLabel),
      language,
    );
    return all.length > 1 ? say(language, `site.families.${family}.of-size`, { size }) : size;
  }),
];

export const descriptionOf = ({ description, entries, sample }: Shelved, language: Language): string =>
  description || say(language, "site.collection.description", { count: sample?.total ?? entries.length });

const words = new Map<string, ListWords>();

export const listWords = (language: Language): ListWords =>
  kept(words, language.code, () => ({
    phrasebook: sectionsOf(
      language,
      "grades",
      "site.puzzles",
      "site.pager",
      "site.browse",
      "site.families",
      "site.today",
      "site.home.solve",
      "site.status",
      "site.progress",
    ),
    base: siteJob().address.base,
    themes: siteJob().themesUsed.map(({ id, name, language: code }) => [id, name, code]),
  }));
