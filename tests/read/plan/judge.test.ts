import { expect, test } from "vitest";
import { planProofreading } from "../../../src/generate/proofread/plan.ts";
import { loadLanguage } from "../../../src/project/languages.ts";
import type { NamedPlace, NamedPlanClue } from "../../../src/puzzle/plan/stored.ts";
import { houseIn } from "../../support/plan-words.ts";

const at = (where: NamedPlace): NamedPlanClue => ({ kind: "at", who: "Ann", where });
const alone: NamedPlanClue = { kind: "occupied", where: { areaOf: "Ann" }, is: 1 };
const north: NamedPlanClue = { kind: "compass", who: "Ann", of: "Ben", way: "north" };
const found = (clue: NamedPlanClue, text: string, code = "en") =>
  planProofreading.wordingIn({ ...houseIn(code), clues: [{ ...clue, text }] }, loadLanguage(".", code))[0];

test.each<[NamedPlanClue, string]>([
  [at({ on: "chair" }), "Ann sat on a chair."],
  [at({ on: "chair" }), "Ann is on a chair"],
  [at({ on: "rug" }), "Ann was standing on a rug!"],
  [at({ beside: "window" }), "Ann stood next to a window."],
  [at({ column: "b" }), "Ann was in column B."],
  [at({ area: "hall", beside: "window" }), "Ann was by a window in the hall."],
  [{ kind: "not", clues: [at({ corner: true })] }, "Ann wasn’t in a corner."],
  [north, "Ann was somewhere to the north of Ben."],
  [north, "Ben was south of Ann."],
  [at({ areaOf: "Ben" }), "Ben was in the same room as Ann."],
  [{ kind: "one", clues: [at({ area: "hall" }), at({ on: "chair" })] }, "Ann was either in the hall or on a chair."],
  [{ kind: "occupied", where: { area: "study" }, is: 0 }, "No one was in the study."],
])("a setter's own words for a clue are proved: %j, %s", (clue, text) => {
  expect(found(clue, text)).toBeUndefined();
});

test("a sentence that reads as another clue gives both meanings", () => {
  expect(found(north, "Ann was south of Ben.")).toMatchObject({
    status: "differs",
    says: "Ann was further south than Ben.",
    logic: "Ann was further north than Ben.",
  });
});

test("a denial that we have no form for is still found", () => {
  const only: NamedPlanClue = {
    kind: "all",
    clues: [at({ on: "rug" }), { kind: "occupied", where: { on: "rug" }, is: 1 }],
  };
  expect(found(only, "Ann was not the only one on the rug.")).toMatchObject({
    status: "differs",
    reason: 'it has "was not" where its clue needs "was"',
  });
});

test.each<[NamedPlanClue, string, string]>([
  [alone, "Zara was alone.", "Zara"],
  [at({ area: "hall" }), "Ann was in the cellar.", "cellar"],
  [at({ beside: "window" }), "Ann was beside a piano.", "piano"],
])("a stranger is named: %j", (clue, text, stranger) => {
  expect(found(clue, text)).toMatchObject({ status: "differs", stranger });
});

test("free prose is listed as unchecked, with what it seems to lack", () => {
  expect(found(at({ beside: "window" }), "Ann could see the whole street from where she stood.")).toMatchObject({
    status: "unread",
    lacks: ["window"],
  });
  const clues = ["hall", "study", "lawn"].map((area): NamedPlanClue => ({
    kind: "occupied",
    where: { area },
    least: 1,
  }));
  expect(found({ kind: "all", clues }, "There were people everywhere.")).toMatchObject({
    status: "unread",
    lacks: undefined,
  });
});

test("a long text ends", () => {
  expect(found(alone, `Ann was ${"in the hall, and was ".repeat(200)}not.`).status).toBe("unread");
});
