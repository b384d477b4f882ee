import { isCompound, type Answer, type Clue } from "./model.ts";

/** Whether a clue is true of an answer. This is the definition of every clue kind. */
export function holds(clue: Clue, answer: Answer, positions: number): boolean {
  if (isCompound(clue)) {
    const truths = clue.clues.map((part) => holds(part, answer, positions));
    switch (clue.kind) {
      case "not":
        return !truths[0];
      case "all":
        return truths.every(Boolean);
      case "any":
        return truths.some(Boolean);
      case "one":
        return truths.filter(Boolean).length === 1;
      case "if":
        return !truths[0] || truths[1];
    }
  }
  const { items } = clue;
  const a = answer[items[0]];
  const b = items.length > 1 ? answer[items[1]] : a;
  switch (clue.kind) {
    case "same":
      return a === b;
    case "different":
      for (let i = 1; i < items.length; i++)
        for (let j = 0; j < i; j++) if (answer[items[i]] === answer[items[j]]) return false;
      return true;
    case "before":
      for (let i = 1; i < items.length; i++) if (answer[items[i - 1]] >= answer[items[i]]) return false;
      return true;
    case "offset":
      return b - a === clue.by;
    case "apart":
      return Math.abs(a - b) === clue.by;
    case "end":
      return a === 0 || a === positions - 1;
    // People count positions from 1.
    case "odd":
      return a % 2 === 0;
    case "even":
      return a % 2 === 1;
    case "either":
      return (a === b) !== (a === answer[items[2]]);
    case "pairs": {
      const c = answer[items[2]];
      const d = answer[items[3]];
      return a !== b && ((a === c && b === d) || (a === d && b === c));
    }
  }
}
