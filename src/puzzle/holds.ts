import { LIMITS } from "../base/limits.ts";
import { CULPRIT, itemAt, type Answer, type Clue, type Item, type SumClue } from "./model.ts";

/** An item's place in a category's order: that of the category's item that it goes with. */
function placeOf(item: Item, on: number | undefined, answer: Answer, positions: number): number {
  if (!on) return answer[item];
  let place = 0;
  while (place < positions - 1 && answer[itemAt(on, place)] !== answer[item]) place++;
  return place;
}

const [VALUE_UNITS, FACTOR_UNITS] = [10 ** LIMITS.valueDecimals, 10 ** LIMITS.factorDecimals];

/** A factor times a value as a whole number of small units, so that 0.1 and 0.2 make 0.3. */
const productOf = (factor: number, value: number): number =>
  Math.round(factor * FACTOR_UNITS) * Math.round(value * VALUE_UNITS);

function addsUp({ items, times, is, on, values }: SumClue, answer: Answer, positions: number): boolean {
  let total = 0;
  for (let i = 0; i < items.length; i++) total += productOf(times[i], values[placeOf(items[i], on, answer, positions)]);
  return total === productOf(1, is);
}

function countTrue(clues: readonly Clue[], answer: Answer, positions: number): number {
  let count = 0;
  for (const part of clues) if (holds(part, answer, positions)) count++;
  return count;
}

/** Whether a clue is true of an answer. This is the definition of every clue kind. */
export function holds(clue: Clue, answer: Answer, positions: number): boolean {
  switch (clue.kind) {
    case "same":
      return answer[clue.items[0]] === answer[clue.items[1]];
    case "different": {
      const { items } = clue;
      for (let i = 1; i < items.length; i++)
        for (let j = 0; j < i; j++) if (answer[items[i]] === answer[items[j]]) return false;
      return true;
    }
    case "before": {
      const { items, on } = clue;
      for (let i = 1; i < items.length; i++)
        if (placeOf(items[i - 1], on, answer, positions) >= placeOf(items[i], on, answer, positions)) return false;
      return true;
    }
    case "offset":
    case "apart": {
      const { items, on } = clue;
      const gap = placeOf(items[1], on, answer, positions) - placeOf(items[0], on, answer, positions);
      return (clue.kind === "apart" ? Math.abs(gap) : gap) === clue.by;
    }
    case "end": {
      const place = placeOf(clue.items[0], clue.on, answer, positions);
      return place === 0 || place === positions - 1;
    }
    // People count places from 1.
    case "odd":
      return placeOf(clue.items[0], clue.on, answer, positions) % 2 === 0;
    case "even":
      return placeOf(clue.items[0], clue.on, answer, positions) % 2 === 1;
    case "either": {
      const a = answer[clue.items[0]];
      return (a === answer[clue.items[1]]) !== (a === answer[clue.items[2]]);
    }
    case "pairs": {
      const a = answer[clue.items[0]];
      const b = answer[clue.items[1]];
      const c = answer[clue.items[2]];
      const d = answer[clue.items[3]];
      return a !== b && ((a === c && b === d) || (a === d && b === c));
    }
    case "not":
      return !holds(clue.clues[0], answer, positions);
    case "all":
      for (const part of clue.clues) if (!holds(part, answer, positions)) return false;
      return true;
    case "any":
      for (const part of clue.clues) if (holds(part, answer, positions)) return true;
      return false;
    case "one":
      return countTrue(clue.clues, answer, positions) === 1;
    case "if":
      return !holds(clue.clues[0], answer, positions) || holds(clue.clues[1], answer, positions);
    case "has":
      for (const member of clue.members) if (answer[member] === answer[clue.items[0]]) return true;
      return false;
    case "sum":
      return addsUp(clue, answer, positions);
    case "count":
      return countTrue(clue.clues, answer, positions) === clue.is;
    case "says":
      return holds(clue.clues[0], answer, positions) !== (answer[clue.items[0]] === answer[CULPRIT]);
  }
}
