// A theme's nouns: the articles that they are typed with, and the forms that it gives outright.
import { defined, unlessEmpty } from "../../base/defined.ts";
import type { Terms } from "../../puzzle/lexicon.ts";
import type { Inflector } from "../language/inflect.ts";
import type { Theme, ThemeCategory, ThemeFile, ThemeItem } from "./theme.ts";

/** Takes the articles off names, as lists show them, and keeps each for the sentences. */
export class Nouns {
  private readonly inflector: Inflector;
  private readonly typed = new Map<string, string>();

  constructor(inflector: Inflector) {
    this.inflector = inflector;
  }

  /** "Hund" for "der Hund". A name with no article stays as it is. */
  bare(name: string): string {
    if (this.inflector.genderOf(name) === undefined) return name;
    const bare = this.inflector.changed(name, "bare");
    this.typed.set(bare, name);
    return bare;
  }

  withArticle<T extends { name: string; the?: string }>(named: T): T {
    const the = this.typed.get(named.name);
    return the === undefined || named.the ? named : { ...named, the };
  }
}

/** An item whose name has lost the article that it was typed with, and that has it under "the". */
export function withBareName<T extends { name: string; the?: string }>(typed: T, inflector: Inflector): T {
  const nouns = new Nouns(inflector);
  return typed.the ? typed : nouns.withArticle({ ...typed, name: nouns.bare(typed.name) });
}

export function withBareNames(file: ThemeFile, inflector: Inflector): ThemeFile {
  if (!inflector.has("gender")) return file;
  const item = (typed: ThemeItem): ThemeItem => withBareName(typed, inflector);
  const list = <T extends { items?: ThemeItem[] }>(one: T): T => defined({ ...one, items: one.items?.map(item) });
  const variants = Object.entries(file.variants ?? {}).map(([id, variant]) => [
    id,
    defined({ ...variant, categories: variant.categories?.map(list) }),
  ]);
  const lists = { axis: list(file.axis), categories: file.categories.map(list) };
  return { ...file, ...lists, ...(file.variants && { variants: Object.fromEntries(variants) }) };
}

/** The theme's own terms, with those that its items give. */
export function termsOf({ terms }: Theme, categories: readonly ThemeCategory[]): Terms {
  const own = categories
    .flatMap(({ items }) => items)
    .filter(({ gender, forms }) => gender ?? forms)
    .map(({ name, the = name, gender, forms }) => [the, { ...forms, ...(gender && { gender }) }]);
  return { ...terms, ...Object.fromEntries(own) };
}

/** Those of some phrases, which are all that a puzzle need keep. */
export const termsAmong = (terms: Terms, phrases: readonly string[]): Terms | undefined =>
  unlessEmpty(Object.fromEntries(phrases.flatMap((one) => (Object.hasOwn(terms, one) ? [[one, terms[one]]] : []))));
