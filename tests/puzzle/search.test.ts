import fc from "fast-check";
import { expect, test } from "vitest";
import { holds } from "../../src/puzzle/holds.ts";
import { findAnswers } from "../../src/puzzle/search.ts";
import { KINDS, everyAnswer, keysOf, puzzles, sizes, smallSizes, truePuzzles } from "../support/arbitraries.ts";

test.each(KINDS)("finds exactly the answers of %s clues", (kind) => {
  fc.assert(
    fc.property(puzzles(smallSizes, [kind], 2), (puzzle) => {
      expect(keysOf(findAnswers(puzzle, Infinity))).toEqual(keysOf(everyAnswer(puzzle)));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("finds exactly the answers of mixed clues", () => {
  fc.assert(
    fc.property(truePuzzles(smallSizes), ({ puzzle }) => {
      expect(keysOf(findAnswers(puzzle, Infinity))).toEqual(keysOf(everyAnswer(puzzle)));
    }),
    { seed: 2, numRuns: 150 },
  );
});

test("finds a true answer at every size, and stops at the limit", () => {
  fc.assert(
    fc.property(truePuzzles(sizes(), KINDS, 60), ({ puzzle }) => {
      const found = findAnswers(puzzle, 2);
      expect([1, 2]).toContain(new Set(keysOf(found)).size);
      for (const answer of found)
        expect(puzzle.clues.filter((clue) => !holds(clue, answer, puzzle.size.positions))).toEqual([]);
    }),
    { seed: 3, numRuns: 30 },
  );
});
