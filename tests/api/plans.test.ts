import { expect, test } from "vitest";
import { parse } from "yaml";
import { CheckError, InputError, explain, exportPuzzle, solve, word } from "../../src/api/index.ts";
import { SHED } from "../support/typed-plan.ts";

const shed = parse(SHED);
const solution = { Ida: "a2", Joss: "b4", Kit: "d3", Lena: "c1" };

test("the library solves, words, explains and exports a floor plan", () => {
  expect(solve(shed)).toMatchObject({ status: "unique", solution, culprit: "Kit" });
  const worded = word(shed);
  expect(worded).toMatchObject({
    format: 3,
    id: expect.stringMatching(/^[0-9a-f]{12}$/),
    solution,
    culprit: { item: "Kit" },
  });
  expect(worded.clues[2].text).toMatch(/Kit.*mat/);
  expect(word(JSON.parse(JSON.stringify(worded)))).toEqual(worded);
  expect(new Set(explain(shed).flatMap(({ clues }) => clues))).toEqual(new Set([1, 2, 3]));
  expect(exportPuzzle({ ...shed, clues: [] }, { as: "dimacs" })).toMatch(/^c \d+ Ida at a2$[^]*^p cnf/m);
});

test("a closing sentence that names another suspect is not published", () => {
  expect(word({ ...shed, answer: "Kit let Lena in." }).answer).toBe("Kit let Lena in.");
  expect(word({ ...shed, answer: "Ida let Lena in." }).answer).not.toMatch(/Ida/);
});

test("a plan with a mistake, or with no single answer, is refused", () => {
  expect(() => solve({ ...shed, people: ["Ida"] })).toThrow(InputError);
  expect(() => word({ ...shed, clues: [] })).toThrow(CheckError);
});
