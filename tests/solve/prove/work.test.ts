import { expect, test } from "vitest";
import { below, randomFrom } from "../../../src/base/random.ts";
import { CheckError } from "../../../src/base/errors.ts";
import { itemAt, type Clue, type Puzzle } from "../../../src/puzzle/model.ts";
import { findAnswers } from "../../../src/puzzle/search.ts";
import { logicOf } from "../../../src/puzzle/stored.ts";
import { readPuzzles } from "../../../src/project/collection/puzzle-files.ts";
import { analyse } from "../../../src/solve/prove/analyse.ts";

const size = { positions: 8, categories: 8 };
const random = randomFrom("endless");
const anyItem = () => itemAt(1 + below(random, 8), below(random, 8));
const before = (): Clue => ({ kind: "before", items: [anyItem(), anyItem()] });
const endless: Puzzle = {
  size,
  clues: Array.from({ length: 130 }, () => ({ kind: "one", clues: [before(), before(), before()] })),
};

test("a proof gives up at its limit of work, and the next is none the worse", () => {
  expect(analyse(endless, { work: 20_000 })).toEqual({ status: "gave-up" });
  expect(analyse({ size, clues: [] })).toMatchObject({ status: "ambiguous", count: 1000 });
});

test("so does the checker", () => {
  expect(() => findAnswers(endless, 2, 100_000)).toThrow(CheckError);
});

test("whatever the limit, what is reported is true, and what is cut short says so", () => {
  const classic = logicOf(readPuzzles("examples/classic.yaml")[0]);
  const clash: Puzzle = { ...classic, clues: [...classic.clues, { kind: "not", clues: [classic.clues[1]] }] };
  const seen = new Set<string>();
  for (const puzzle of [classic, { ...classic, clues: classic.clues.slice(2) }, clash]) {
    const whole = analyse(puzzle);
    for (let work = 1; work < 1e6; work *= 2) {
      const cut = analyse(puzzle, { work });
      seen.add(`${cut.status} ${cut.unfinished}`);
      if (cut.status === "gave-up") continue;
      if (!cut.unfinished) expect(cut).toEqual(whole);
      expect(cut.status).toBe(whole.status);
      if (cut.status === "unique") expect(whole.redundant).toEqual(expect.arrayContaining(cut.redundant));
      if (cut.status === "impossible")
        expect(findAnswers({ ...puzzle, clues: cut.conflict.map((i) => puzzle.clues[i]) }, 1)).toEqual([]);
    }
  }
  expect(seen.size).toBe(7);
});
