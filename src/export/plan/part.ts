// Floor plans in the exports.
import { personCards, whereabouts } from "../../book/plan/cast.ts";
import { describePlan } from "../../book/plan/describe.ts";
import { planOutline } from "../../puzzle/plan/outline.ts";
import { placementOf, type PlanFile, type StoredPlan } from "../../puzzle/plan/stored.ts";
import { planDimacs } from "../../solve/prove/plan/dimacs.ts";
import { say, type Phrasebook } from "../../words/language/say.ts";
import { planRules } from "../../words/plan/rules.ts";
import type { ExportContents, ExportList, ExportPart } from "../part.ts";
import { keyedMap } from "./keyed-map.ts";

/** The suspects, and apart from them the victim or the prize. */
function listsOf(stored: StoredPlan, phrasebook: Phrasebook): ExportList[] {
  const { cards } = personCards(stored);
  const listOf = (key: "suspects" | "people" | "aloneWith", own: typeof cards): ExportList => ({
    name: say(phrasebook, `book.plan.${key}`),
    items: own.map(({ name }) => name),
    facts: own.map(({ traits }) => traits),
    cards: own.map(({ line = "" }) => line),
    pictures: own.map(({ picture = "" }) => picture),
  });
  const [victims, others] = [true, false].map((wanted) => cards.filter(({ isVictim }) => isVictim === wanted));
  return victims.length > 0 ? [listOf("suspects", others), listOf("aloneWith", victims)] : [listOf("people", others)];
}

function answerOf(stored: StoredPlan, phrasebook: Phrasebook): ExportContents["answer"] {
  const { answer = "", culprit: { item: name } = {} } = stored;
  const unmasked = name && !answer.includes(name) && say(phrasebook, "export.culprit", { name });
  return {
    head: (["name", "square", "area"] as const).map((key) => say(phrasebook, `export.plan.${key}`)),
    rows: whereabouts(stored).map(({ name, cell, area }) => [name, cell, area]),
    reply: [answer, unmasked].filter(Boolean).join(" "),
  };
}

export const planExports: ExportPart<StoredPlan, PlanFile> = {
  contentsOf: (stored, phrasebook) => ({
    size: planOutline.size(stored),
    rules: planRules(stored, phrasebook).join(say(phrasebook, "steps.space")),
    map: { ...keyedMap(stored.plan, phrasebook), description: describePlan(stored.plan, phrasebook) },
    lists: listsOf(stored, phrasebook),
    answer: answerOf(stored, phrasebook),
  }),
  dimacsOf: (file, solved) => planDimacs(file, solved && placementOf(solved)),
  isDrawn: true,
};
