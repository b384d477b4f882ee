import { recalled } from "../base/recall.ts";
import type { AnyPuzzle } from "../puzzle/family.ts";
import type { Language } from "../words/language/language.ts";
import { sectionsOf } from "../words/language/say.ts";
import { checkGlyphs, fontsFor, missingGlyphs, type FontFile } from "./fonts/fonts.ts";
import type { World } from "./world.ts";
import { kept } from "../base/maps.ts";

export const wordsIn = (world: World, puzzle: AnyPuzzle): string =>
  recalled(world.recall, ["words", puzzle], () =>
    world.paperOf(puzzle).wordsIn(puzzle, world.language(puzzle.language)),
  );

const printedLetters = new WeakMap<Language, string>();

/** Each character that a language's own phrases may put on paper. */
const printedLettersOf = (language: Language): string =>
  kept(printedLetters, language, () => {
    const { phrases } = sectionsOf(language, "book", "rules", "cover", "grades", "site.solve", "site.grades");
    return [...new Set(Object.values(phrases).join(" ").normalize("NFC"))].join(" ");
  });

/** The fonts for some texts, each under the name that an error would give it, and for the language's own phrases. */
export function fontsWith(world: World, language: Language, texts: readonly (readonly [string, string])[]): FontFile[] {
  const all = [...texts, [`the language "${language.code}"`, printedLettersOf(language)] as const];
  const characters = new Set("0123456789.·•©");
  for (const [, text] of all) for (const character of text.normalize("NFC")) characters.add(character);
  const used = [...characters].join(" ");
  if (missingGlyphs(world, used).length > 0) for (const [where, text] of all) checkGlyphs(world, text, where);
  return fontsFor(world, used, language.code);
}
