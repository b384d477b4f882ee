import Logic from "logic-solver";
import { expect, test } from "vitest";
import { findPlacements, hasOnlyItsPlacement } from "../../../../src/puzzle/plan/search.ts";
import { placementOf, planLogicOf } from "../../../../src/puzzle/plan/stored.ts";
import { planDimacs } from "../../../../src/solve/prove/plan/dimacs.ts";
import { provePlan } from "../../../../src/solve/prove/plan/prove.ts";
import { SHED, planTyped } from "../../../support/typed-plan.ts";

const solution = { Ida: "a2", Joss: "b4", Kit: "d3", Lena: "c1" };
const sound = { ...planTyped(SHED), id: "abc", title: "Shed", solution, culprit: { aloneWith: "Lena", item: "Kit" } };

test("a sound plan passes the proof and the search", () => {
  expect(() => provePlan(sound)).not.toThrow();
  expect(hasOnlyItsPlacement(sound)).toBe(true);
});

test.each([
  [{ clues: sound.clues.slice(0, 2) }, /second solution/],
  [{ solution: { ...solution, Kit: "c3", Lena: "d1" } }, /does not fit/],
  [{ solution: { ...solution, Lena: "d3" } }, /does not fit/],
  [{ solution: { ...solution, Lena: "e1" } }, /does not give everyone a cell/],
  [{ culprit: { aloneWith: "Lena", item: "Ida" } }, /its culprit/],
])("a plan with the fault %j fails both", (fault, message) => {
  expect(() => provePlan({ ...sound, ...fault })).toThrow(message);
  expect(hasOnlyItsPlacement({ ...sound, ...fault })).toBe(false);
});

test.each([3, 1])("with %i clues, the DIMACS file has one model for each solution", (kept) => {
  const file = { ...sound, clues: sound.clues.slice(0, kept) };
  const lines = planDimacs(file, placementOf(sound)).trim().split("\n");
  const clauses = lines.filter((line) => /^-?\d/.test(line)).map((line) => line.split(" ").slice(0, -1));
  const solver = new Logic.Solver();
  for (const clause of clauses) solver.require(Logic.or(clause.map((literal) => literal.replace(/\d/, "v$&"))));
  let models = 0;
  for (let model = solver.solve(); model; model = solver.solve(), models++) solver.forbid(model.getFormula());
  expect(models).toBe(findPlacements(planLogicOf(file), Infinity).length);
  expect(lines).toContain(`p cnf ${Math.max(...clauses.flat().map(Math.abs))} ${clauses.length}`);
  const answer = lines.find((line) => line.startsWith("c The answer:")).match(/\d+/g);
  expect(lines).toEqual(
    expect.arrayContaining(Object.entries(solution).map(([name, cell], i) => `c ${answer[i]} ${name} at ${cell}`)),
  );
});
