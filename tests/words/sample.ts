import { loadLanguage } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import type { Clue, SimpleClue, Size } from "../../src/puzzle/model.ts";
import { randomFrom } from "../../src/base/random.ts";
import { weakest, type Shape } from "../../src/puzzle/shape.ts";
import { castTheme, largestSizes, type Cast, type CastOptions } from "../../src/words/theme/cast.ts";
import type { Theme } from "../../src/words/theme/theme.ts";
import { wordClues } from "../../src/words/clues/word.ts";
import { introOf, wordQuestion, ruledAxis } from "../../src/words/clues/story.ts";
import { drawClue } from "./draw.ts";

export const english = loadLanguage(PACKAGE_ROOT, "en");

export const castFor = (theme: Theme, size: Size, seed: string | number = 1, options?: CastOptions): Cast =>
  castTheme(theme, loadLanguage(PACKAGE_ROOT, theme.language), size, randomFrom(seed), options);

export function wordingOf(cast: Cast, clues: readonly Clue[], seed: string | number = 1) {
  const random = randomFrom(seed);
  return {
    clues: wordClues(cast, clues, random),
    intro: introOf(cast, random),
    rule: ruledAxis(cast).rule,
    question: wordQuestion(cast, cast.asked, cast.sought[0], random),
  };
}

export interface Sample {
  theme: Theme;
  cast: Cast;
  shape: Shape;
  clue: SimpleClue;
  text: string;
}

/** Clues of every shape that a theme can word, over many casts of its largest size. */
export function samplesOf(theme: Theme, casts = 12): Sample[] {
  const [size] = largestSizes(theme);
  return Array.from({ length: casts }, (_, seed) => {
    const cast = castFor(theme, size, seed);
    const random = randomFrom(theme.id, seed);
    const shapes = [...cast.script.shapes, ...cast.script.shapes];
    const clues = shapes.map((shape) => drawClue(shape, size, random));
    return wordingOf(cast, clues.map(weakest), seed).clues.map(({ text }, i) => ({
      theme,
      cast,
      shape: shapes[i],
      clue: clues[i],
      text,
    }));
  }).flat();
}
