import { partsIn, type Clue } from "../../puzzle/model.ts";
import { labelOf, logicOf, namedClue, type PuzzleFile, type StoredPuzzle } from "../../puzzle/stored.ts";
import { misgivingsIn } from "../../read/judge.ts";
import { falseCluesIn, withTrueClues } from "../../words/clues/false-clues.ts";
import { wordPlainly } from "../../words/clues/plain.ts";
import type { Language } from "../../words/language/language.ts";
import { wordingFrom, type ProofreadingPart, type Wording } from "./part.ts";

/** Any clue about a puzzle's items, in our words. A sum brings the values that were read from the items. */
function inWords(file: PuzzleFile, clue: Clue, language: Language): string {
  const sums = partsIn([clue]).filter((part) => part.kind === "sum");
  const categories = file.categories.map((one, on) => {
    const values = sums.find((sum) => (sum.on ?? 0) === on)?.values;
    return values ? { ...one, values: [...values] } : one;
  });
  return wordPlainly(
    { ...file, categories, clues: [namedClue(categories, clue), ...file.clues.filter(({ text }) => text)] },
    language,
  ).clues[0].text;
}

const falseAmountsIn = (file: PuzzleFile): Wording[] =>
  falseCluesIn(file).map(({ clue, reason, text }) => ({
    clue,
    status: "differs",
    text: file.clues[clue - 1].text!,
    reason,
    logic: text,
    falseAmount: true,
  }));

function wordingIn(file: PuzzleFile, language: Language): Wording[] {
  const [amounts, { clues }] = [falseAmountsIn(file), logicOf(file)];
  const others = misgivingsIn(file, language.grammar)
    .filter(({ index }) => !amounts.some(({ clue }) => clue === index + 1))
    .map((one) => {
      const lacks = one.lacks.map((item) => labelOf(file.categories, item));
      const text = file.clues[one.index].text!;
      return wordingFrom({ ...one, lacks }, text, clues[one.index], (clue) => inWords(file, clue, language));
    });
  return [...amounts, ...others].sort((a, b) => a.clue - b.clue);
}

export const gridProofreading: ProofreadingPart<PuzzleFile, StoredPuzzle> = {
  wordingIn,
  falseAmountsIn,
  withTrueAmounts: withTrueClues,
  // A clue may count along the axis.
  groundsOf: (file, index) => [namedClue(file.categories, logicOf(file).clues[index]), file.categories[0].items],
};
