import type { FamilyName } from "../../../puzzle/family.ts";
import type { Language } from "../../../words/language/language.ts";
import { sectionsOf, type Phrasebook } from "../../../words/language/say.ts";

export interface MakerProps {
  language: Language;
  family: FamilyName;
}

/** The page's words. A key under a family's own section, such as `planMake`, replaces the same key under `make`. */
export function makerWords({ language, family }: MakerProps): Phrasebook {
  const section = `${family}Make`;
  const own = Object.entries(sectionsOf(language, section).phrases);
  const { code, phrases } = sectionsOf(language, "make", "grades", section);
  return {
    code,
    phrases: { ...phrases, ...Object.fromEntries(own.map(([key, text]) => [key.replace(section, "make"), text])) },
  };
}
