import { expect, test } from "vitest";
import { provedPlanSentences } from "../../../src/generate/plan/gate.ts";
import { loadLanguage } from "../../../src/project/languages.ts";
import type { PlanClue } from "../../../src/puzzle/plan/model.ts";
import { drawnClues, houseIn } from "../../support/plan-words.ts";

const english = loadLanguage(".", "en");

test.each(["en", "en-US", "zh", "th"])(
  "every card and rule that can be drawn has a sentence of its own in %s",
  (code) => {
    const house = houseIn(code);
    const { facts, rules } = drawnClues(house);
    const pairs = facts.flatMap((a, i) => facts.slice(i + 1).map((b): PlanClue => ({ kind: "all", clues: [a, b] })));
    const texts = provedPlanSentences(house, [...facts, ...rules, ...pairs], loadLanguage(".", code)).map(
      ({ text }) => text,
    );
    expect(new Set(texts.slice(0, facts.length + rules.length)).size).toBe(facts.length + rules.length);
    expect(texts.filter((text) => (code.startsWith("en") ? /[{}[]|undefined/ : /[{}[]|[a-z]{2}/i).test(text))).toEqual(
      [],
    );
  },
);

test("two areas with one phrase are named", () => {
  const house = { ...houseIn("en"), speech: { areas: { hall: { in: "indoors" }, study: { in: "indoors" } } } };
  expect(() => provedPlanSentences(house, [{ kind: "at", who: 0, where: { area: 1 } }], english)).toThrow(
    '"hall" and "study" share the phrase "indoors", so the clue "Ann was indoors." could mean either.',
  );
});

test("an area and a thing with one phrase are named", () => {
  const house = { ...houseIn("en"), speech: { things: { hay: { on: "on the lawn" } } } };
  expect(() => provedPlanSentences(house, [{ kind: "at", who: 0, where: { on: "hay" } }], english)).toThrow(
    '"lawn" and "hay" share the phrase "on the lawn"',
  );
});

test("a phrase that clues already use is refused", () => {
  const house = { ...houseIn("en"), speech: { areas: { study: { in: "in a corner" } } } };
  expect(() => provedPlanSentences(house, [{ kind: "at", who: 0, where: { area: 1 } }], english)).toThrow(
    "does not say one thing only",
  );
});
