import { InputError } from "../../base/errors.ts";
import { grammarOf, type Language, type SUMMED_KINDS } from "../language/language.ts";
import type { Sentences } from "../language/sentence-schema.ts";
import type { Words } from "../language/template.ts";
import { counted, differenceOn, readScale } from "./scale.ts";
import type { SentenceBook } from "./sentence.ts";
import type { Theme, ThemeCategory } from "./theme.ts";

/** A category whose items are amounts, so that clues can compare them and add them up. */
export interface Measure {
  readonly values: readonly number[];
  readonly sentences: SentenceBook;
  /** A difference or a total, written as the items are. */
  amount(value: number): string;
}

export function measureOf(
  theme: Theme,
  category: Pick<ThemeCategory, "name" | "items" | "values" | "words" | "sentences">,
  kind: (typeof SUMMED_KINDS)[number],
  language: Language,
  compile: (sentences: Sentences, words: Words) => SentenceBook,
): Measure {
  const { grammar } = language;
  const scale = readScale(category.items.map(({ name }) => name));
  const unit = 10 ** (scale?.decimals ?? 0);
  const values = category.values ?? (scale && !scale.clock ? scale.values.map((value) => value / unit) : []);
  if (values.length !== category.items.length || values.some((value, i) => i > 0 && value <= values[i - 1]))
    throw new InputError(
      `In the theme "${theme.id}", the items of "${category.name}" are not rising amounts.`,
      'List them from least to most, in one unit, or give a rising number for each under "values".',
    );
  const own = grammarOf(kind, language);
  const years = kind === "age" && !scale?.unit && !scale?.decimals;
  return {
    values,
    sentences: compile({ ...own.sentences, ...category.sentences }, { ...own.words, ...category.words }),
    amount(value) {
      if (years) return counted(grammar.years, value);
      return scale && !category.values ? differenceOn(scale, Math.round(value * unit), grammar) : String(value);
    },
  };
}
