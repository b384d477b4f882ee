// Proofreads a theme: every item in every phrase, and sentences from trial puzzles.
import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { randomFrom } from "../../base/random.ts";
import { DEVICES } from "../../puzzle/devices.ts";
import type { Lexicon } from "../../puzzle/lexicon.ts";
import type { Size } from "../../puzzle/model.ts";
import { SentenceReader } from "../../read/reader.ts";
import { means } from "../../read/same-meaning.ts";
import { wordClues } from "../../words/clues/word.ts";
import type { Language } from "../../words/language/language.ts";
import { castTheme, largestSizes, themeFits, type Cast, type CastOptions } from "../../words/theme/cast.ts";
import { lackFor } from "../../words/theme/devices.ts";
import { variantsOf } from "../../words/theme/fit.ts";
import { scriptOf } from "../../words/theme/script.ts";
import { optionsFor, storyCount, tellingsAt, tellingsOf, type Telling } from "../../words/theme/stories.ts";
import type { Theme } from "../../words/theme/theme.ts";
import { themeAt } from "../../words/theme/unordered.ts";
import { gradesAt } from "../feasible.ts";
import { Gate } from "../gate.ts";
import { generateClues } from "../generate.ts";
import { requestFor } from "../request.ts";
import {
  disagreements,
  mixedRelatives,
  phrasesOfItem,
  sharedPhrases,
  spokenIn,
  stiffDenials,
  type PhrasedItem,
} from "./phrases.ts";
import { fixedCounts, storyName, straightQuotes, unsureItems } from "./stories.ts";
import { sexedLabels } from "./gender.ts";

export interface Inspection {
  /** The theme's items, then those that a variant or a story speaks of in other words. */
  readonly pages: { readonly heading?: string; readonly items: readonly PhrasedItem[] }[];
  readonly samples: readonly string[];
  readonly stories: number;
  /** By size: how many puzzles can be made before a story comes again. */
  readonly served: { readonly size: Size; readonly puzzles: number }[];
  /** What lets a clue say other than its logic, and what only reads badly. */
  readonly faults: readonly string[];
  readonly queries: readonly string[];
}

const USUAL_SIZES: readonly Size[] = [
  { positions: 3, categories: 2 },
  { positions: 4, categories: 3 },
  { positions: 5, categories: 4 },
];
const FEWEST_TRIALS = 24;
const MOST_TRIALS = 200;
const WORDINGS = 3;
const SAMPLES = 12;
const MOST_MISREAD = 10;

/** Reads as if the theme had no sentences of its own, and so sees one of them that has its items the wrong way round. */
function usualReader({ categories, script }: Cast, lexicon: Lexicon): SentenceReader {
  const entries = Object.entries(lexicon.categories).map(([name, entry]) => [name, { ...entry, sentences: undefined }]);
  return new SentenceReader(
    { categories, lexicon: { ...lexicon, categories: Object.fromEntries(entries) } },
    script.grammar,
  );
}

/** Words some puzzles, each story's among them, and reads every sentence back. */
function tryOut(
  theme: Theme,
  language: Language,
  sizes: readonly Size[],
): Record<"samples" | "misread" | "turned", string[]> {
  const [samples, misread] = [new Map<string, string>(), new Map<string, string>()];
  const turned = new Map<string, string>();
  const tellings: readonly (Telling | undefined)[] = tellingsOf(theme);
  const devices = DEVICES.filter(
    (device) => !["culprit", "liar"].includes(device) && !lackFor(themeAt(theme, LIMITS), [device]),
  );
  for (let trial = 0; trial < Math.min(MOST_TRIALS, Math.max(FEWEST_TRIALS, 2 * tellings.length)); trial++) {
    const [random, telling] = [randomFrom("check", trial), tellings[Math.floor(trial / 2) % tellings.length]];
    const choices: CastOptions[] = trial % 2 === 1 && !theme.mystery ? [{ devices }, {}] : [{}];
    const [fitting] = choices.flatMap((options) =>
      sizes
        .filter(
          (size) =>
            themeFits(theme, size, telling ? optionsFor(telling, options) : options) &&
            (!telling || tellingsOf(theme, size).includes(telling)),
        )
        .map((size) => ({ size, options }))
        .reverse(),
    );
    if (!fitting) continue;
    const { size, options } = fitting;
    try {
      const cast = castTheme(theme, language, size, random, options, telling);
      const grade = gradesAt(size).findLast((one) => ["beginner", "easy", "medium"].includes(one))!;
      const { clues, size: whole } = generateClues(requestFor(cast, size, grade), random);
      const gate = new Gate(cast, cast.categories);
      const usual = usualReader(cast, gate.lexicon);
      for (let wording = 0; wording < WORDINGS; wording++)
        wordClues(cast, clues, random).forEach(({ text, kind, clues: parts }, i) => {
          const form = [kind, parts?.at(-1)?.kind].join();
          if (!samples.has(form)) samples.set(form, text);
          const plainly = usual.read(text);
          if (plainly.length > 0 && !plainly.some((meaning) => means(meaning, clues[i], whole)))
            turned.set(
              form,
              `The language reads "${text}" as another clue. See whether the theme's sentence has its items the other way round: {a} is the earlier or the lesser.`,
            );
          if (gate.passes(text, clues[i]) || gate.sharers(text, clues[i]) || misread.has(form)) return;
          const where = telling ? `In the story ${storyName(telling.story)}, the` : "The";
          misread.set(form, `${where} clue "${text}" does not read back as its logic and nothing else.`);
        });
    } catch (error) {
      // A size that has no room for the devices is no fault of the words.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return {
    samples: [...samples.values()].slice(0, SAMPLES),
    misread: [...misread.values()].slice(0, MOST_MISREAD),
    turned: [...turned.values()],
  };
}

export function inspectTheme(whole: Theme, language: Language): Inspection {
  const theme = themeAt(whole, LIMITS);
  const tellings = tellingsOf(whole);
  const voices = [
    ...variantsOf(theme, {}).map((variant) => ({
      variant,
      story: undefined,
      heading: variant && `In the variant "${variant}"`,
    })),
    ...tellings.map(({ variant, story }) => ({ variant, story, heading: `In the story ${storyName(story)}` })),
  ];
  const [shown, scripts] = [new Set<string>(), new Set<object>()];
  const [pages, faults, queries]: [Inspection["pages"], string[], string[]] = [[], [], []];
  for (const { variant, story, heading } of voices) {
    const script = scriptOf(theme, language, variant, story);
    faults.push(...sexedLabels(script, story?.culprit));
    if (scripts.has(script)) continue;
    scripts.add(script);
    const items = spokenIn(script);
    const keyOf = (one: PhrasedItem): string => [one.category, ...phrasesOfItem(one)].join("\n");
    const fresh = items.filter((one) => !shown.has(keyOf(one)));
    for (const one of fresh) shown.add(keyOf(one));
    if (fresh.length > 0) pages.push({ heading, items: fresh });
    faults.push(...sharedPhrases(items));
    queries.push(
      ...fresh.flatMap((one) => disagreements(one, language.grammar)),
      ...mixedRelatives(items, script),
      ...stiffDenials(fresh),
    );
  }
  for (const telling of tellings) {
    const script = scriptOf(theme, language, telling.variant, telling.story);
    queries.push(...unsureItems(telling, script), ...fixedCounts(telling, script));
  }
  const usual = [...(whole.early ? [{ positions: 4, categories: 1 }] : []), ...USUAL_SIZES].filter((size) =>
    themeFits(whole, size),
  );
  const sizes = usual.length > 0 ? usual : largestSizes(whole).slice(0, 1);
  const { samples, misread, turned } = tryOut(whole, language, sizes.slice(0, 2));
  const count = (some: readonly Telling[]): number => new Set(some.map(({ story }) => story)).size;
  return {
    pages,
    samples,
    stories: storyCount(whole),
    served: sizes.map((size) => ({ size, puzzles: count(tellingsAt(whole, size)) })),
    faults: [...new Set([...faults, ...misread])],
    queries: [
      ...new Set([
        ...queries,
        ...turned,
        ...straightQuotes({ ...whole, sheet: undefined, notes: undefined, leftOut: undefined }),
      ]),
    ],
  };
}
