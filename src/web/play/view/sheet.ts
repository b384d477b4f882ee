import { storyAndRules } from "../../../words/rules/rules.ts";
import { workedSolution } from "../../../words/steps/steps.ts";
import { closingLine, type Subject } from "../subject.ts";
import { answerMarkup } from "./answer.ts";
import { cardsMarkup, showsCards } from "./cards.ts";
import { clueMarkup } from "./clue.ts";
import { isPictured } from "./picture.ts";
import { markup, type Markup } from "../../../base/markup.ts";

/** Somewhere to write the answer, where the player does not run. */
function blankTable({ stored, text }: Subject): Markup {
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

/** The story, the clues and a blank table: all that a solver with a pencil needs. */
function puzzleMarkup(subject: Subject): Markup {
  const { stored, text } = subject;
  const { story, rules } = storyAndRules(stored, subject.phrasebook);
  const paragraphs = story.split(/\n+/).filter(Boolean);
  return markup`
    <div class="story${(stored.children ?? isPictured(subject)) && " early"}">
      <div class="tale">${paragraphs.map((paragraph) => markup`<p>${paragraph}</p>`)}</div>
      ${rules && markup`<p class="rules">${rules}</p>`}
      ${stored.question && markup`<p class="question">${stored.question}</p>`}
      ${showsCards(subject) && markup`<div class="cast">${cardsMarkup(subject)}</div>`}
    </div>
    <div class="desk">
      <div class="clues">
        <h2>${text("clues.heading")}</h2>
        <ol>${stored.clues.map((_, index) => markup`<li>${clueMarkup(subject, index)}</li>`)}</ol>
      </div>
      <div class="work">${blankTable(subject)}</div>
    </div>`;
}

/** A puzzle's page below its title, complete without JavaScript. The player adds its tools to this. */
export function sheetMarkup(subject: Subject): Markup {
  const { stored, phrasebook, text } = subject;
  const steps = workedSolution(stored, phrasebook);
  return markup`
    ${puzzleMarkup(subject)}
    <div class="reveals">
      <details class="answer">
        <summary>${text("answer")}</summary>
        ${closingLine(subject).map((line) => markup`<p class="question">${line}</p>`)}
        ${answerMarkup(subject, text("answer"))}
      </details>
      <details class="solution">
        <summary>${text("solution")}</summary>
        <ol>${steps.map((step) => markup`<li>${step.text}</li>`)}</ol>
        ${stored.difficulty.grade === "beyond-expert" && markup`<p>${text("unfinished")}</p>`}
      </details>
    </div>`;
}
