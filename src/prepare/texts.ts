import type { StoredPuzzle } from "../puzzle/stored.ts";
import type { Language } from "../words/language/language.ts";
import { sectionsOf } from "../words/language/say.ts";
import { checkGlyphs, fontsFor, missingGlyphs, type FontFile } from "./fonts/fonts.ts";
import type { World } from "./world.ts";

/** Every word of a puzzle that is printed. */
export function wordsIn({ title, intro, question, answer = "", categories, clues, joined = [] }: StoredPuzzle): string {
  const names = [
    ...categories.flatMap(({ name, items, cards = [], traits = {}, values = [], rule = "" }) =>
      [name, rule, items, cards, Object.keys(traits), values].flat(),
    ),
    ...joined.map((join) => join.name + join.separator),
  ];
  return [title, intro, question, answer, ...names, ...clues.map((clue) => clue.text)].join(" ");
}

/** The fonts for some texts, each under the name that an error would give it, and for the language's own phrases. */
export function fontsWith(world: World, language: Language, texts: readonly (readonly [string, string])[]): FontFile[] {
  const { phrases } = sectionsOf(language, "book", "rules", "cover", "grades", "site.solve", "site.grades");
  const all = [...texts, [`the language "${language.code}"`, Object.values(phrases).join(" ")] as const];
  const characters = new Set("0123456789.·•©");
  for (const [, text] of all) for (const character of text.normalize("NFC")) characters.add(character);
  const used = [...characters].join(" ");
  if (missingGlyphs(world, used).length > 0) for (const [where, text] of all) checkGlyphs(world, text, where);
  return fontsFor(world, used, language.code);
}
