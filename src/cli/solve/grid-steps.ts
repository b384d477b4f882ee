import { nameOf, type PuzzleFile } from "../../puzzle/stored.ts";
import type { Mark } from "../../solve/deduce/step.ts";
import { wordPlainly } from "../../words/clues/plain.ts";
import { styleOf } from "../../words/grid-own.ts";
import { rulesOf } from "../../words/rules/rules.ts";
import { workedSolution } from "../../words/steps/steps.ts";
import { stepAsJson, type ExplainingWords } from "./words.ts";

export const gridExplainingWords: ExplainingWords<PuzzleFile> = {
  rules: (file, language) => rulesOf({ ...file, intro: "" }, language),
  steps(file, language) {
    const { categories } = file;
    const named = ({ a, b, match }: Mark): object => ({ items: [nameOf(categories, a), nameOf(categories, b)], match });
    const worded = { ...file, style: styleOf(file), ...wordPlainly(file, language) };
    return workedSolution(worded, language).map(({ step, text }) => ({ text, ...stepAsJson(step, named) }));
  },
};
