// What an editor would strike out. Each is found by another way than the one by which the generator avoids it.
import { itemsIn, onAxis, type Puzzle } from "../../src/puzzle/model.ts";
import { drawnPartsOf, strongest } from "../../src/puzzle/shape.ts";
import { SolverBoard } from "../../src/solve/deduce/board.ts";
import { round } from "../../src/solve/deduce/ladder.ts";
import { Readings } from "../../src/solve/deduce/readings.ts";

export const SMALL_PRINT = /in either order|not both|one side or the other|different/;

/** Whether a clue, read once on an empty grid, ticks or crosses an option that another offers. */
export function hasSettledChoice({ size, clues }: Puzzle): boolean {
  const parts = clues.flatMap(drawnPartsOf).map(strongest);
  return parts.some((part) => {
    const board = new SolverBoard(size, new Readings(size.positions, [part]), "in-rounds");
    round(board, 1);
    const { choices } = new Readings(
      size.positions,
      parts.filter((other) => other !== part),
    );
    return choices.some(({ item, first, second }) =>
      [first, second].some((option) => board.marks.crossed(item, option) || board.marks.ticked(item, option)),
    );
  });
}

export function repeatsPair({ clues }: Puzzle): boolean {
  const pairs = clues
    .map(itemsIn)
    .flatMap((items) => items.flatMap((a) => items.filter((b) => a < b && !onAxis(b)).map((b) => `${a} ${b}`)));
  return new Set(pairs).size < pairs.length;
}
