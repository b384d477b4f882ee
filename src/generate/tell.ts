import { flattened } from "../base/arrays.ts";
import { itemsIn, type Answer, type Clue } from "../puzzle/model.ts";
import { drawnPartsOf, strongest } from "../puzzle/shape.ts";

/** For each either-clue: 1 where other clues mention its true half less than its false one, -1 where more, else 0. */
export function tellsOf(clues: readonly Clue[], answer: Answer): number[] {
  const named = clues.map(itemsIn);
  return flattened(clues.map(drawnPartsOf))
    .map(strongest)
    .filter(({ kind }) => kind === "either")
    .map(({ items: [subject, ...options] }) => {
      const [first, second] = options.map((option) => named.filter((items) => items.includes(option)).length);
      return Math.sign(answer[options[0]] === answer[subject] ? second - first : first - second);
    });
}
