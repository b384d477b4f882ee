import { closingAnswer } from "../../../puzzle/answer-table.ts";
import { workedSolution } from "../../../words/steps/steps.ts";
import type { Subject } from "../subject.ts";
import { answerMarkup } from "./answer.ts";
import { blankGrid } from "./blank.ts";
import { markup, type Markup } from "../../../base/markup.ts";

/** The story, the clues and a blank grid: all that a solver with a pencil needs. */
export function puzzleMarkup(subject: Subject): Markup {
  const { stored, text } = subject;
  const paragraphs = stored.intro.split(/\n+/).filter(Boolean);
  return markup`
    <div class="story">
      ${paragraphs.map((paragraph) => markup`<p>${paragraph}</p>`)}
      ${stored.question && markup`<p class="question">${stored.question}</p>`}
    </div>
    <div class="desk">
      <div class="clues">
        <h2>${text("clues.heading")}</h2>
        <ol>${stored.clues.map((clue) => markup`<li>${clue.text}</li>`)}</ol>
      </div>
      <div class="work">${blankGrid(subject)}</div>
    </div>`;
}

function keyMarkup({ stored, text }: Subject): Markup {
  const reply = closingAnswer(stored);
  return markup`
    ${reply && markup`<p class="question">${text("reply", { question: stored.question, reply })}</p>`}
    ${answerMarkup(stored, text("answer"))}`;
}

/** A puzzle's page below its title, complete without JavaScript. The player adds its tools to this. */
export function sheetMarkup(subject: Subject): Markup {
  const { stored, phrasebook, text } = subject;
  const steps = workedSolution(stored, phrasebook);
  return markup`
    ${puzzleMarkup(subject)}
    <div class="reveals">
      <details class="answer"><summary>${text("answer")}</summary>${keyMarkup(subject)}</details>
      <details class="solution">
        <summary>${text("solution")}</summary>
        <ol>${steps.map((step) => markup`<li>${step.text}</li>`)}</ol>
        ${stored.difficulty.grade === "beyond-expert" && markup`<p>${text("unfinished")}</p>`}
      </details>
    </div>`;
}
