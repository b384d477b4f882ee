import { expect, test } from "vitest";
import { below, pick, randomFrom, shuffled } from "../../../src/base/random.ts";
import { planProofreading } from "../../../src/generate/proofread/plan.ts";
import { loadLanguage } from "../../../src/project/languages.ts";
import { openCells } from "../../../src/puzzle/plan/floor.ts";
import { holdsOnPlan, keepsRules } from "../../../src/puzzle/plan/holds.ts";
import { cellAt, cellName, columnOf, rowOf, type PlanClue } from "../../../src/puzzle/plan/model.ts";
import { namedPlanClue, placementFields, planLogicOf, type PlanFile } from "../../../src/puzzle/plan/stored.ts";
import { heard } from "../../../src/read/misgiving.ts";
import { PlanReader } from "../../../src/read/plan/reader.ts";
import { wordPlanClues } from "../../support/plan-sentences.ts";
import { planPhrases } from "../../../src/words/plan/phrases.ts";
import { drawnClues, houseIn } from "../../support/plan-words.ts";
import { oddClue, oddScene } from "../../support/random-plans.ts";

/** Each is a set of words, any of which a slip could put for another. */
const SLIPS = {
  en: {
    direction: ["north,south", "east,west"],
    denial: ["was not ,was ", "but not,and", "nobody,someone"],
    number: [
      "just one ,just two ",
      "xactly one ,xactly two ,xactly three ",
      "one row,two row",
      "two column,three column",
      "3,4",
      "column b,column c",
    ],
  },
  zh: {
    direction: ["北,南", "东,西"],
    denial: ["不在,在", "没有任何,有", "但不,而且"],
    number: ["一个人,两个人,三个人", "一行,两行", "3,4", "b,c"],
  },
  th: {
    direction: ["เหนือ,ใต้", "ตะวันออก,ตะวันตก"],
    denial: ["ไม่ได้อยู่,อยู่", "ไม่มี,มี"],
    number: ["หนึ่ง,สอง,สาม", "3,4", "b,c"],
  },
};

/** The text with the first of the words that it has changed to each of the others. */
function slipsOf(text: string, words: readonly string[]): string[] {
  const has = words.find((word) => text.includes(word));
  return has ? words.filter((word) => word !== has).map((word) => text.replace(has, word)) : [];
}

test.each(["en", "en-US", "zh", "th"])("no slip in a sentence passes in silence in %s", (code) => {
  const [house, language, random] = [houseIn(code), loadLanguage(".", code), randomFrom("slips")];
  const [{ facts, rules }, phrases, scene] = [drawnClues(house), planPhrases(house, language), planLogicOf(house)];
  const lines = (): number[] => shuffled(random, [0, 1, 2, 3, 4, 5]);
  const placements = Array.from({ length: 3000 }, lines)
    .map((rows) => lines().map((column, i) => cellAt(rows[i], column)))
    .filter((placement) => keepsRules(scene, placement));
  const holding = (clue: PlanClue): number => placements.filter((one) => holdsOnPlan(clue, scene.floor, one)).length;
  // As on a real card, the two can both hold, and neither follows from the other.
  const pairs = Array.from({ length: 70 }, () => [pick(random, facts), pick(random, facts)])
    .map((clues): PlanClue & { clues: PlanClue[] } => ({ kind: "all", clues }))
    .filter((pair) => holding(pair) > 0 && pair.clues.every((one) => holding(one) > holding(pair)));
  const clues = [...facts, ...rules, ...pairs].filter((clue) => holding(clue) > 0);
  const sets = {
    ...Object.fromEntries(
      Object.entries(SLIPS[code.slice(0, 2) as "en"]).map(([kind, lists]) => [
        kind,
        lists.map((list) => list.split(",")),
      ]),
    ),
    person: [phrases.people.slice(0, 2), phrases.people.slice(1, 5)],
    area: [phrases.areas.map((area) => area.in)],
    thing: (["on", "beside"] as const).map((key) => [...phrases.things.values()].map((thing) => thing[key].any)),
    trait: [[...phrases.traits.values()].map(({ many }) => many.replace("people", ""))],
  };
  const texts = wordPlanClues(house, clues, language);
  const reader = new PlanReader(house, phrases, language);
  for (const [kind, lists] of Object.entries(sets)) {
    const slips = clues.flatMap((clue, i) =>
      lists.flatMap((words) => slipsOf(texts[i], words)).map((text) => ({ clue, text })),
    );
    const escaped = slips.filter(({ clue, text }) => {
      const answer = placements.find((one) => holdsOnPlan(clue, scene.floor, one))!;
      const file = { ...house, ...placementFields(house, answer), clues: [{ ...namedPlanClue(house, clue), text }] };
      const [found] = planProofreading.wordingIn(file, language);
      const meanings = found?.status === "differs" ? undefined : heard(reader, text);
      // A slip that leaves no sentence is listed as unchecked. Another may say the same in other words.
      if (meanings?.length === 0) return kind !== "denial" || !found;
      return meanings?.every((meaning) => holding({ kind: "one", clues: [meaning, clue] }) > 0);
    });
    expect(slips.length, kind).toBeGreaterThan(8);
    expect(
      escaped.map(({ text }) => text),
      kind,
    ).toEqual([]);
  }
});

test.each(["en", "zh", "th"])("a clue of any shape is worded truly in %s", (code) => {
  const [language, random] = [loadLanguage(".", code), randomFrom("shapes", code)];
  for (let round = 0; round < 25; round++) {
    const scene = oddScene(random, 5 + below(random, 3), 6, 4);
    const { floor } = scene;
    const clues = Array.from({ length: 20 }, () => oddClue(random, scene));
    const items = ["Ann", "Anna", "Ben", "Cal"];
    const parts = (clue: PlanClue): PlanClue[] => ("clues" in clue ? clue.clues.flatMap(parts) : [clue]);
    const traits = clues
      .flatMap(parts)
      .flatMap((one) => ("members" in one ? [[one.trait, one.members!.map((i) => items[i])]] : []));
    const file: PlanFile = {
      format: 3,
      plan: {
        map: Array.from({ length: floor.rows }, (_, row) =>
          Array.from(
            { length: floor.columns },
            (_, column) => "ABCDEFG"[floor.areaAt[cellAt(row, column)]] ?? ".",
          ).join(""),
        ),
        areas: Object.fromEntries(floor.areas.map((name, i) => ["ABCDEFG"[i], name])),
        things: floor.things.map((thing) => ({ ...thing, cells: thing.cells.map(cellName) })),
      },
      people: { items, traits: Object.fromEntries(traits) },
      clues: [],
    };
    const placements = Array.from({ length: 400 }, () => shuffled(random, openCells(floor)).slice(0, 4)).filter(
      (cells) => [rowOf, columnOf].every((lineOf) => new Set(cells.map(lineOf)).size === 4),
    );
    const reader = new PlanReader(file, planPhrases(file, language), language);
    wordPlanClues(file, clues, language).forEach((text, i) => {
      const meanings = reader.read(text);
      const isTrue = (meaning: PlanClue): boolean =>
        placements.every((one) => holdsOnPlan(meaning, floor, one) === holdsOnPlan(clues[i], floor, one));
      expect(meanings.length > 0 && meanings.every(isTrue), text).toBe(true);
    });
  }
});
