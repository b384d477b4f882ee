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
  const places = clue.items.map((item) => answer[item]);
  const [a, b, c, d] = places;
  switch (clue.kind) {
    case "same":
      return a === b;
    case "different":
      return new Set(places).size === places.length;
    case "before":
      return places.every((place, i) => i === 0 || places[i - 1] < place);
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
      return b !== c && (a === b || a === c);
    case "pairs":
      return a !== b && ((a === c && b === d) || (a === d && b === c));
  }
}
