import { markup, type Markup } from "../../../../base/markup.ts";
import { say } from "../../../../words/language/say.ts";
import { planRules } from "../../../../words/plan/rules.ts";
import { NO_VEIL, sheetMarkup } from "../../view/sheet.ts";
import { planSteps } from "../help.ts";
import { planCards } from "./cards.ts";
import { whereaboutsMarkup } from "./whereabouts.ts";
import { legendMarkup, planInWords, planPicture } from "./picture.ts";
import type { PlanSubject } from "../subject.ts";

export function planSheet(subject: PlanSubject, veil = NO_VEIL): Markup {
  const { stored, phrasebook, placement, text } = subject;
  const [{ shapes, empty, solved }, space] = [planPicture(subject), say(phrasebook, "steps.space")];
  // The legend itself says what blocks.
  const things = stored.plan.things.map((thing) => ({ ...thing, blocks: false }));
  const [all, own] = [
    planRules({ ...stored, plan: { ...stored.plan, things } }, phrasebook),
    planRules(stored, phrasebook, { guided: true }),
  ];
  // The meanings of words go under the legend, so that a phone's first screen has the plan.
  const first = all.filter((rule, index) => index === 0 || own.includes(rule));
  const terms = all.filter((rule) => !first.includes(rule)).join(space);
  const legend = markup`<div class="legend">${legendMarkup(subject)}${terms && markup`<p>${terms}</p>`}</div>`;
  return sheetMarkup(
    subject,
    {
      story: stored.intro,
      rules: first.join(space),
      early: stored.children,
      clues: planCards(subject, veil),
      work: markup`${shapes}<div class="blank">${empty}${planInWords(subject)}${legend}</div>`,
      answer: markup`<div class="solved">${solved}${whereaboutsMarkup(subject, text("answer"), new Map(placement.entries()))}</div>`,
      steps: planSteps(subject).map((step) => step.text),
    },
    veil,
  );
}
