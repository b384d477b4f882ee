import { describe, expect, it } from "vitest";
import { loadLanguage } from "../../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../../src/project/disk/package.ts";
import { cellName } from "../../../src/puzzle/plan/model.ts";
import { placementOf, type PlanFile } from "../../../src/puzzle/plan/stored.ts";
import type { PlanMark } from "../../../src/solve/deduce/plan/step.ts";
import { sectionsOf } from "../../../src/words/language/say.ts";
import { planBookHints, planHints, workedPlan } from "../../../src/words/plan/steps.ts";
import { fileOf, oddCases } from "../../solve/deduce/plan/support.ts";
import { madePlans } from "../../support/plans.ts";

/** All that a browser is sent. */
const phrasebookOf = (code: string) =>
  sectionsOf(loadLanguage(PACKAGE_ROOT, code), "steps", "planSteps", "planNames", "planClues");
const phrasebooks = Object.fromEntries(["en", "zh", "th", "de", "es"].map((code) => [code, phrasebookOf(code)]));
const { en } = phrasebooks;

const made = [
  ...madePlans([6, 9], 3),
  ...["zh", "th", "de", "es"].flatMap((language) => madePlans([6], 1, { language })),
];
const odd = oddCases(30).map(({ puzzle }) => fileOf(puzzle));

const UNFINISHED = /[{}\uFDD0]|undefined|NaN| {2}| [,.:]|[,:]\.|\(\)|^\s|^[,，]|\b[A-L]\d|^$/;

const house: PlanFile = {
  format: 3,
  plan: {
    map: ["HHKK", "HHKK", "SSKK", "SSSS"],
    areas: { H: "hall", K: "kitchen", S: "study" },
    things: [
      { name: "rug", cells: ["a1", "b1"] },
      { name: "stool", cells: ["c1"] },
      { name: "stool", cells: ["c3"] },
      { name: "mat", cells: ["a4", "c4"] },
    ],
  },
  people: { items: ["Ann", "Ben", "Cal", "cake"] },
  culprit: { aloneWith: "cake" },
  clues: [
    { kind: "at", who: "Ann", where: { on: "rug" } },
    { kind: "at", who: "Ben", where: { on: "stool" } },
    { kind: "at", who: "Cal", where: { on: "mat" } },
  ],
};

describe("a floor plan's worked solution", () => {
  it("gives a reason for each placement, and ends with the culprit", () => {
    expect(workedPlan(house, en).map(({ text }) => text)).toMatchInlineSnapshot(`
      [
        "Ann was on the rug (clue 1): a1 or b1. Either way, Ann takes row 1.",
        "Ben was sitting on a stool (2): c1 or c3. Ann takes row 1, so Ben was on c3.",
        "Cal was on the mat (3): a4 or c4. Ben takes column c, so Cal was on a4.",
        "Cal takes column a, so Ann was on b1.",
        "Only row 2 and column d are left, so the cake was on d2. The culprit is Ben, alone with the cake in the kitchen.",
      ]
    `);
  });

  it("keeps a choice of places apart from another fact", () => {
    const either = ["hall", "study"].map((area) => ({ kind: "at", who: "Ann", where: { area } }) as const);
    const clues: PlanFile["clues"] = [
      { kind: "all", clues: [{ kind: "any", clues: either }, house.clues[0]] },
      ...house.clues.slice(1),
    ];
    const told = workedPlan({ ...house, clues }, en).map(({ text }) => text);
    expect(told.join(" ")).toContain("in the hall or in the study, and was on the rug");
  });

  it("names every person's square and the culprit, in each language", () => {
    for (const stored of made) {
      const steps = workedPlan(stored, phrasebooks[stored.language]);
      for (const { marks, text } of steps)
        for (const { cell } of marks.filter(({ match }) => match)) expect(text).toContain(cellName(cell));
      expect(steps.flatMap(({ marks }) => marks.filter(({ match }) => match))).toHaveLength(stored.people.items.length);
      expect(steps.at(-1)!.text).toContain(stored.culprit!.item);
      expect(steps.filter(({ text }) => UNFINISHED.test(text))).toEqual([]);
    }
  });

  it("has whole sentences for clues of any shape", () => {
    for (const [i, file] of odd.entries()) {
      const phrasebook = Object.values(phrasebooks)[i % 3];
      const texts = [...workedPlan(file, phrasebook).map(({ text }) => text), ...planBookHints(file, phrasebook)];
      expect(texts.filter((text) => UNFINISHED.test(text))).toEqual([]);
    }
  });
});

describe("a floor plan's hints", () => {
  it("say where to look, then why, and only then what to mark", () => {
    const { look, reasons, result } = planHints(house, en, [])!;
    expect([look, ...reasons, result]).toMatchInlineSnapshot(`
      [
        "Look at the squares left for Ann. What do they have in common?",
        "Ann was on the rug (clue 1): a1 or b1. All of Ann’s squares are in row 1.",
        "Nobody else was in row 1.",
      ]
    `);
    expect(planBookHints(house, en)).toMatchInlineSnapshot(`
      [
        "Look at the squares left for Ann. What do they have in common?",
        "Ann was on the rug (clue 1): a1 or b1. All of Ann’s squares are in row 1, so nobody else was in row 1.",
        "Ben was on c3.",
      ]
    `);
  });

  it("lead to the answer one press at a time, each with a new, true mark and at most 240 characters", () => {
    for (const stored of made.filter((_, i) => i % 3 === 0)) {
      const [marks, answer] = [[] as PlanMark[], placementOf(stored)];
      for (let hint; (hint = planHints(stored, phrasebooks[stored.language], marks)); marks.push(...hint.marks)) {
        const texts = [hint.look, ...hint.reasons, hint.result];
        expect(texts.filter((text) => text.length > 240 || UNFINISHED.test(text))).toEqual([]);
        expect(hint.marks.filter(({ who, cell, match }) => (answer[who] === cell) !== match)).toEqual([]);
        expect(marks).not.toContainEqual(hint.marks[0]);
      }
      expect(marks.filter(({ match }) => match)).toHaveLength(answer.length);
    }
  });

  it("in a book name no square at first, and end with a true placement", () => {
    for (const stored of made) {
      const hints = planBookHints(stored, phrasebooks[stored.language]);
      expect(hints.filter((text) => text.length > 240 || UNFINISHED.test(text))).toEqual([]);
      expect(hints[0]).not.toMatch(/[a-l]\d/);
      const [who] = Object.entries(stored.solution).find(([, cell]) => cell === /[a-l]\d+/.exec(hints[2])![0])!;
      expect(hints[2].toLowerCase()).toContain(who.toLowerCase());
    }
  });
});
