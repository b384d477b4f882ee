import { InputError } from "../../base/errors.ts";
import type { SumClue } from "../../puzzle/model.ts";
import { shapeOf, type Shape } from "../../puzzle/shape.ts";
import { grammarOf, type Grammar, type Language, type SUMMED_KINDS } from "../language/language.ts";
import type { Sentences } from "../language/sentence-schema.ts";
import type { Words } from "../language/template.ts";
import { shortAgeUnit } from "../scale/ages.ts";
import { amountShown, amountsOf, isWordedSum, sumsFor } from "./amounts.ts";
import { withNumber, isRising, readScale, singularOf } from "./scale.ts";
import type { SentenceBook } from "./sentence.ts";
import type { Theme, ThemeCategory } from "./theme.ts";

/** A category whose items are amounts, so that clues can compare them and add them up. */
export interface Measure {
  readonly kind: (typeof SUMMED_KINDS)[number];
  /** Its own words, which are laid over those of its kind. */
  readonly words: Words;
  readonly values: readonly number[];
  readonly sentences: SentenceBook;
  /** The kinds of sum that may be drawn. */
  readonly sums: readonly Shape[];
  /** A sum's total or difference, written as the items are. Nothing if no sentence would say that sum truly. */
  amountIn(clue: SumClue, labels: readonly string[]): string | undefined;
}

/** A bare number as an age, in years or in the unit that its list names. */
export function ageOf(
  number: string,
  { name = "", who = [], is = [] }: Partial<Pick<ThemeCategory, "name" | "who" | "is">>,
  grammar: Grammar,
): string {
  const unit = shortAgeUnit(name, [...who, ...is]);
  if (unit === undefined) return withNumber(grammar, grammar.years, Number(number), number);
  return number + (number === "1" ? singularOf(unit, grammar) : unit);
}

/** A theme's `values` give the order where the items do not. Amounts come from the items wherever they can. */
function valuesIn(theme: Theme, { name, items, values: given }: ThemeCategory): readonly number[] {
  const labels = items.map((item) => item.name);
  const scale = readScale(labels);
  const shown = amountsOf(labels)?.values;
  const values = shown && isRising(shown) ? shown : (given ?? (scale && !scale.clock ? scale.values : []));
  if (values.length === items.length && isRising(values)) return values;
  throw new InputError(
    `In the theme "${theme.id}", the items of "${name}" are not rising amounts.`,
    'List them from least to most, in one unit, or give a rising number for each under "values".',
  );
}

export function measureOf(
  theme: Theme,
  category: ThemeCategory,
  kind: (typeof SUMMED_KINDS)[number],
  language: Language,
  compile: (sentences: Sentences, words: Words) => SentenceBook,
): Measure {
  const { grammar } = language;
  const all = category.items.map(({ name }) => name);
  const [values, amounts] = [valuesIn(theme, category), amountsOf(all)];
  // Nothing says whether the values of "kitten" and "cat" are months or years.
  const sums = sumsFor(category.name, all, values).filter((shape) => amounts || kind !== "age" || shape === "multiple");
  const own = grammarOf(kind, language);
  return {
    kind,
    words: category.words ?? {},
    values,
    sentences: compile({ ...own.sentences, ...category.sentences }, { ...own.words, ...category.words }),
    sums,
    amountIn(clue, labels) {
      if (!isWordedSum(clue) || !sums.includes(shapeOf(clue))) return undefined;
      if (!amounts) return String(clue.is);
      const drawn = labels.map((label) => amounts.values[all.indexOf(label)]);
      const amount = amountShown(clue, { ...amounts, values: drawn });
      if (amount === undefined) return undefined;
      const written = amounts.write(amount, grammar);
      return kind === "age" && amounts.bare ? ageOf(written, category, grammar) : written;
    },
  };
}
