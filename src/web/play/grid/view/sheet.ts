import { markup, type Markup } from "../../../../base/markup.ts";
import { storyAndRules } from "../../../../words/rules/rules.ts";
import { workedSolution } from "../../../../words/steps/steps.ts";
import { NO_VEIL, sheetMarkup } from "../../view/sheet.ts";
import { answerMarkup } from "./answer.ts";
import { cardsMarkup, showsCards } from "./cards.ts";
import { clueMarkup } from "./clue.ts";
import { isPictured } from "./picture.ts";
import type { GridSubject } from "../subject.ts";

/** Somewhere to write the answer, where the player does not run. */
function blankTable({ stored, text }: GridSubject): Markup {
  const [axis, ...others] = stored.categories;
  const rows = others.map(
    ({ name, items }) => markup`<tr>
      <th scope="row">${name}<small>${items.join(text("separator.numbers"))}</small></th>
      ${items.map(() => markup`<td></td>`)}
    </tr>`,
  );
  return markup`<table class="blank" aria-label="${text("blank")}">
    <thead><tr>${[axis.name, ...axis.items].map((head) => markup`<th scope="col">${head}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}

export function gridSheet(subject: GridSubject, veil = NO_VEIL): Markup {
  const { stored, phrasebook, text } = subject;
  return sheetMarkup(
    subject,
    {
      ...storyAndRules(stored, phrasebook),
      early: stored.children ?? isPictured(subject),
      cast: showsCards(subject) && cardsMarkup(subject),
      clues: stored.clues.map((_, index) => markup`<li>${clueMarkup(subject, index, veil)}</li>`),
      work: blankTable(subject),
      answer: answerMarkup(subject, text("answer")),
      steps: workedSolution(stored, phrasebook).map((step) => step.text),
    },
    veil,
  );
}
