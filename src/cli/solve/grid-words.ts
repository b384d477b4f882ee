import { textTable } from "../../export/table.ts";
import { answerTable, closingAnswer, fittingSentence } from "../../puzzle/answer-table.ts";
import { formatSize } from "../../puzzle/size.ts";
import { sizeOf, type NamedClue, type PuzzleFile } from "../../puzzle/stored.ts";
import { wordPlainly } from "../../words/clues/plain.ts";
import type { VerdictWords } from "./words.ts";

const partsOf = (clue: NamedClue): NamedClue[] => [clue, ...(clue.clues ?? []).flatMap(partsOf)];

export const gridVerdictWords: VerdictWords<PuzzleFile, string[][]> = {
  placed: "items",
  solutionShape: "a table of its items",
  within: "in",
  size: (file) => formatSize(sizeOf(file)),
  clueTexts: (file, language) => wordPlainly(file, language).clues.map(({ text }) => text),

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
};
