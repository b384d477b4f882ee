import { textTable } from "../../export/table.ts";
import { answerTable, closingAnswer, fittingSentence } from "../../puzzle/answer-table.ts";
import { formatSize } from "../../puzzle/size.ts";
import { nameOf, sizeOf, type Category, type NamedClue, type PuzzleFile } from "../../puzzle/stored.ts";
import type { Mark, Step } from "../../solve/deduce/step.ts";
import { wordPlainly } from "../../words/clues/plain.ts";
import { styleOf } from "../../words/grid-own.ts";
import { rulesOf } from "../../words/rules/rules.ts";
import { workedSolution } from "../../words/steps/steps.ts";
import type { VerdictWords } from "./words.ts";

function namedStep(categories: readonly Category[], { technique, clues, uses, marks, assume, parts }: Step): object {
  const named = ({ a, b, match }: Mark): object => ({ items: [nameOf(categories, a), nameOf(categories, b)], match });
  return {
    technique,
    clues: clues.map((index) => index + 1),
    uses: uses.map(named),
    marks: marks.map(named),
    assume: assume && named(assume),
    parts: parts?.map((part) => namedStep(categories, part)),
  };
}

const partsOf = (clue: NamedClue): NamedClue[] => [clue, ...(clue.clues ?? []).flatMap(partsOf)];

export const gridVerdictWords: VerdictWords<PuzzleFile, string[][]> = {
  placed: "items",
  solutionShape: "a table of its items",
  within: "in",
  size: (file) => formatSize(sizeOf(file)),
  clueTexts: (file, language) => wordPlainly(file, language).clues.map(({ text }) => text),
  rules: (file, language) => rulesOf({ ...file, intro: "" }, language),

  shown(file, solution, other) {
    if (!other) return textTable(answerTable({ ...file, solution }));
    return textTable({
      head: file.categories.map(({ name }) => name),
      rows: solution.map((row, position) => row.map((cell, i) => (cell === other[position][i] ? cell : `${cell} *`))),
    });
  },

  differences: ({ categories }, first, second) =>
    categories.flatMap(({ name }, i) => {
      const moved = first.filter((row, position) => row[i] !== second[position][i]).map((row) => row[i]);
      return moved.length > 0 ? [[name, moved]] : [];
    }),

  closing(file, solution, item) {
    const found = { solution, culprit: file.culprit && { ...file.culprit, item } };
    return { sentence: fittingSentence(file, found), reply: closingAnswer({ ...file, ...found }) };
  },

  adviceOn(file, conflict) {
    const tooFar = conflict
      .flatMap((number) => partsOf(file.clues[number - 1]))
      .find(({ by = 0 }) => Math.abs(by) >= sizeOf(file).positions);
    const along = tooFar?.on ?? file.categories[0].name;
    return tooFar && `"by" counts positions along ${along}, not its units: neighbours are 1 apart.`;
  },

  steps: (file, _, language) =>
    workedSolution({ ...file, style: styleOf(file), ...wordPlainly(file, language) }, language).map(
      ({ step, text }) => ({ text, ...namedStep(file.categories, step) }),
    ),
};
