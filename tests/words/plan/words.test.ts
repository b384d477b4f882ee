import { describe, expect, test } from "vitest";
import { loadLanguage } from "../../../src/project/languages.ts";
import {
  numberedPlanClue,
  type NamedPlace,
  type NamedPlanClue,
  type PlanFile,
} from "../../../src/puzzle/plan/stored.ts";
import { sectionsOf } from "../../../src/words/language/say.ts";
import { wordPlanClues } from "../../support/plan-sentences.ts";
import { wordPlanPlainly } from "../../../src/words/plan/finish.ts";
import { planPhrases } from "../../../src/words/plan/phrases.ts";
import { planGuideTerms, planRules } from "../../../src/words/plan/rules.ts";
import { houseIn } from "../../support/plan-words.ts";

const [english, house] = [loadLanguage(".", "en"), houseIn("en")];
const at = (where: NamedPlace, who = "Ann"): NamedPlanClue => ({ kind: "at", who, where });
const of = (kind: NamedPlanClue["kind"], ...clues: NamedPlanClue[]): NamedPlanClue => ({ kind, clues });
const theirs = (count: object): NamedPlanClue => ({ kind: "occupied", where: { areaOf: "Ann" }, ...count });

describe("phrases from bare names", () => {
  const phrasesOf = (name: string, language = english) =>
    planPhrases(
      {
        plan: { map: ["AAAA"], areas: { A: name }, things: ["a1", "b1"].map((cell) => ({ name, cells: [cell] })) },
        people: { items: ["Ann"], traits: { [name]: ["Ann"] } },
      },
      language,
    );

  test.each([
    ["hall", "in the hall"],
    ["front lawn", "on the front lawn"],
    ["Ann’s room", "in Ann’s room"],
    ["Room 3", "in Room 3"],
    ["the Great Hall", "in the Great Hall"],
    ["constructor", "in the constructor"],
  ])("the area %s", (name, phrase) => expect(phrasesOf(name).areas[0].in).toBe(phrase));

  test.each([
    ["armchair", "sitting in an armchair"],
    ["big armchair", "sitting in a big armchair"],
    ["hay", "in some hay"],
    ["unicycle", "on a unicycle"],
    ["steps", "on some steps"],
    ["bus", "in a bus"],
    ["{name}", "on a {name}"],
  ])("the thing %s", (name, phrase) => expect(phrasesOf(name).things.get(name)!.on.some).toBe(phrase));

  test.each([
    ["hat", "someone in a hat", "people in a hat"],
    ["red hair", "someone with red hair", "people with red hair"],
    ["tall", "someone tall", "tall people"],
    ["woman", "a woman", "women"],
    ["sneezy", "someone listed as “sneezy”", "people listed as “sneezy”"],
  ])("the trait %s", (name, someone, many) =>
    expect(phrasesOf(name).traits.get(name)).toMatchObject({ someone, many }),
  );

  test("American names get the same care", () => {
    const american = loadLanguage(".", "en-US");
    expect(phrasesOf("armor", american).things.get("armor")!.a).toBe("some armor");
    expect(phrasesOf("armchair", american).things.get("armchair")!.a).toBe("an armchair");
  });

  test("a door that is listed from both sides is one door", () => {
    const things = [
      { name: "door", cells: ["c1"], side: "east" as const },
      { name: "door", cells: ["d1"], side: "west" as const },
    ];
    expect(planPhrases({ ...house, plan: { ...house.plan, things } }, english).things.get("door")!.it).toBe("the door");
  });
});

test.each<[string, NamedPlanClue]>([
  ["Ann was sitting on a chair.", at({ on: "chair" })],
  ["Ann was beside the table.", at({ beside: "table" })],
  ["Ann was not beside the hay.", of("not", at({ beside: "hay" }))],
  [
    "Ann was beside a window, but not in a corner.",
    of("all", of("not", at({ corner: true })), at({ beside: "window" })),
  ],
  ["Ann was in the hall, beside a window.", at({ beside: "window", area: "hall" })],
  ["Ann was neither in the study nor against a wall.", of("not", at({ wall: true }), at({ area: "study" }))],
  ["Ann was either in the hall or on the lawn.", of("any", at({ area: "hall" }), at({ area: "lawn" }))],
  ["Ann was in the hall or in row 2, or both.", of("any", at({ area: "hall" }), at({ row: 2 }))],
  ["Ann was the only one on the rug.", of("all", at({ on: "rug" }), { kind: "occupied", where: { on: "rug" }, is: 1 })],
  ["Ann was two rows north of the cup.", { kind: "compass", who: "Ann", of: "cup", way: "north", by: 2 }],
  ["Ann was alone on the lawn.", of("all", theirs({ is: 1 }), at({ area: "lawn" }))],
  ["Ann shared an area with exactly two others.", theirs({ is: 3 })],
  ["Ann was alone with someone in glasses.", of("all", theirs({ is: 2 }), theirs({ trait: "glasses", least: 1 }))],
  ["Ann was in an area with nobody in a hat.", theirs({ trait: "hat", is: 0 })],
  [
    "Someone in glasses was in Ben’s area (Ben counts too).",
    { kind: "occupied", where: { areaOf: "Ben" }, trait: "glasses", least: 1 },
  ],
  ["In all, exactly two people were sitting on a chair.", { kind: "occupied", where: { on: "chair" }, is: 2 }],
  ["Ann was on one of the squares a1–a4 and c2.", at({ cells: ["c2", "a1", "a2", "a3", "a4"] })],
  ["At least one of Ann and Ben was on the rug.", of("any", at({ on: "rug" }), at({ on: "rug" }, "Ben"))],
  ["If Ann was in row 1, then the cup was in a corner.", of("if", at({ row: 1 }), at({ corner: true }, "cup"))],
])("%s", (text, clue) => expect(wordPlanClues(house, [numberedPlanClue(house, clue)], english)).toEqual([text]));

describe("rules", () => {
  const rulesWith = (clues: NamedPlanClue[], options = {}): string =>
    planRules(
      { ...house, clues },
      sectionsOf(english, "planRules", "planNames", "planClues.choices", "rules"),
      options,
    ).join(" ");

  test("a plan states its lines, what blocks, its culprit and its prize", () => {
    expect(rulesWith([])).toMatch(
      /^Every row.*these: table\. The culprit .* with the cup.* counts the cup as a person/,
    );
    expect(planRules({ ...house, people: { items: ["Ann", "Ben"] }, culprit: undefined }, english)[0]).toMatch(
      /^No two/,
    );
  });

  test.each<[RegExp, NamedPlanClue]>([
    [/never diagonally/, at({ beside: "table" })],
    [/beside a window if/, at({ beside: "window" })],
    [/the very thing/, at({ beside: "rug" })],
    [/counts as a wall/, of("not", at({ wall: true }))],
    [/A corner is/, at({ corner: true })],
    [/North is at the top/, { kind: "compass", who: "Ann", of: "Ben", way: "east" }],
    [/“Alone” means/, theirs({ is: 1 })],
  ])("%s is said only where a clue needs it", (rule, clue) => {
    expect(rulesWith([clue])).toMatch(rule);
    expect(rulesWith([at({ row: 1 })])).not.toMatch(rule);
    expect(rulesWith([clue], { guided: true })).not.toMatch(rule);
    expect(
      planGuideTerms([{ ...house, clues: [clue] }], english)
        .map(({ text }) => text)
        .join(" ")
        .replace("a door or ", ""),
    ).toMatch(rule);
  });
});

test("a file with no words gets them all, and keeps those that it has", () => {
  const file: PlanFile = {
    ...house,
    title: "Mine",
    culprit: { aloneWith: "cup", item: "Ben" },
    solution: { Ben: "a5" },
    clues: [at({ row: 1 }), { ...at({ wall: true }), text: "My own." }],
  };
  expect(wordPlanPlainly(file, english)).toMatchObject({
    title: "Mine",
    question: "Who was alone with the cup?",
    answer: "Ben was alone with the cup on the lawn.",
    clues: [{ text: "Ann was in row 1." }, { text: "My own." }],
  });
});
