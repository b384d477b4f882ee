// Generators 1 and 2 could word an amount so that the sentence said other than its clue. This finds those sentences.
import { itemAt, orderOf, partsIn, type Answer, type Clue, type SumClue } from "../../puzzle/model.ts";
import { shapeOf } from "../../puzzle/shape.ts";
import { answerOf, logicOf, type Category, type PuzzleFile, type StoredPuzzle } from "../../puzzle/stored.ts";
import type { Language } from "../language/language.ts";
import { exact } from "../scale/mixed-units.ts";
import { shortAgeUnit } from "../scale/ages.ts";
import { amountsOf } from "../theme/amounts.ts";
import { wordPlainly } from "./plain.ts";
import { unitFor } from "../scale/units.ts";

export interface FalseClue {
  /** Its number, from 1. */
  readonly clue: number;
  /** Such as `it says "250", but the items give £2.50`. */
  readonly reason: string;
  /** Its sentence with the right amount, where that is all that it takes. */
  readonly text?: string;
}

type Fault = Omit<FalseClue, "clue">;

// These are what those generators wrote, so no language file can change them.
const ENDINGS = { singulars: { s: "" } };
const YEARS = String.raw`\s?(?:years?\b|年|ปี)`;

/** A number that stands by itself in a sentence, with the word for years if that follows it. */
const numberIn = (text: string, number: string): string | undefined =>
  new RegExp(String.raw`(?<![\d.,\p{Sc}\p{sc=Latin}-])${number}(?:${YEARS}|(?![.,]?\d|\p{sc=Latin}))`, "u").exec(
    text,
  )?.[0];

function wrongAmount(text: string, said: string, right: string): Fault {
  const at = text.lastIndexOf(said);
  const mended = text.slice(0, at) + right + text.slice(at + said.length);
  return { reason: `it says "${said}", but the items give ${right}`, text: mended };
}

/** Ages that are bare numbers were always said to be years. */
function falseYears(text: string, { name, items, speech }: Category, number: number): Fault | undefined {
  const unit = amountsOf(items)?.bare ? shortAgeUnit(name, [speech?.who ?? [], speech?.is ?? []].flat()) : undefined;
  const said = unit === undefined ? undefined : new RegExp(String.raw`(?<!\d)${number}${YEARS}`).exec(text)?.[0];
  return said === undefined ? undefined : wrongAmount(text, said, number + unitFor(number, unit!));
}

function falseSum(clue: SumClue, text: string, category: Category, answer: Answer): Fault | undefined {
  const { items, times, is, on = 0 } = clue;
  const places = items.map((item) => category.items.findIndex((_, i) => answer[itemAt(on, i)] === answer[item]));
  if (shapeOf(clue) === "multiple") {
    const [a, b] = places.map((place) => category.items[place]);
    const mended = text.includes(String(Math.abs(is))) || /\b(plus|minus|(more|less) than)\b/.test(text);
    return is === 0 || mended ? undefined : { reason: `${a} is not ${-times[1]} times ${b}` };
  }
  const amounts = amountsOf(category.items);
  const said = numberIn(text, String(is).replace(".", "\\."));
  const inYears = said !== undefined && said !== String(is);
  if (!amounts) {
    const shorter = category.items.some((item) => shortAgeUnit("", [item.replace(/[\d.,]+/, "{}")]));
    return inYears && shorter ? { reason: `it says "${said}", but its values are not years` } : undefined;
  }
  const shown = exact(places.reduce((sum, place, i) => sum + times[i] * amounts.values[place], 0));
  const right = amounts.write(shown, ENDINGS);
  const [garbled] = /[^\s\p{L}]*\d[.,]\d*-\d+/u.exec(text) ?? [];
  if (is < 0 && garbled) return wrongAmount(text, garbled, right);
  if (said === undefined || (!amounts.bare && text.includes(right))) return undefined;
  if (amounts.bare && shown === is) return falseYears(text, category, is);
  // A number with no unit is read in the one that all the items have.
  const units = new Set(category.items.map((item) => item.replace(/[-−\d.,]|s$/g, "")));
  const read = inYears ? amountsOf([...category.items, said])?.values.at(-1) : units.size === 1 ? is : undefined;
  if (read === shown) return undefined;
  return wrongAmount(text, said, amounts.bare && inYears ? said.replace(String(is), right) : right);
}

function faultIn(part: Clue, text: string, categories: readonly Category[], answer: Answer): Fault | undefined {
  const category = categories[orderOf(part)];
  if (part.kind === "sum") return part.items.length === 2 ? falseSum(part, text, category, answer) : undefined;
  if (part.kind !== "offset" && part.kind !== "apart") return undefined;
  return falseYears(text, category, Number(category.items[Math.abs(part.by ?? 0)]) - Number(category.items[0]));
}

/** The clues of a generated puzzle whose sentences are false of its answer. A sentence that a user has mended passes. */
export function falseCluesIn(file: PuzzleFile): FalseClue[] {
  const { categories, solution, generator } = file;
  if (generator === undefined || generator > 2 || !solution) return [];
  const answer = answerOf({ categories, solution });
  return logicOf(file).clues.flatMap((clue, i) => {
    const { text } = file.clues[i];
    const faults = text ? partsIn([clue]).map((part) => faultIn(part, text, categories, answer)) : [];
    const fault = faults.find(Boolean);
    return fault ? [{ clue: i + 1, ...fault }] : [];
  });
}

/** The puzzle with each false clue worded truly: with the right amount, or else as an equation. Its logic and id stay. */
export function withTrueClues(puzzle: StoredPuzzle, language: Language): StoredPuzzle {
  const found = falseCluesIn(puzzle);
  if (found.length === 0) return puzzle;
  const clues = puzzle.clues.map((clue, i) => {
    const fault = found.find((one) => one.clue === i + 1);
    return fault ? { ...clue, text: fault.text } : clue;
  });
  return { ...puzzle, clues: wordPlainly({ ...puzzle, clues }, language).clues };
}
