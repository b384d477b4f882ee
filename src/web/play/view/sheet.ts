import { markup, type Markup } from "../../../base/markup.ts";
import type { Subject } from "../subject.ts";
import { withNamesBold } from "./bold.ts";

/** How a page shows what a solver may not be meant to read yet. */
export interface Veil {
  /** A clue's words. `things` has the names of each thing that stands out in them. */
  clue(clue: Subject["stored"]["clues"][number], index: number, things: readonly (readonly string[])[]): Markup;
  /** The items of the worked solution. */
  steps(items: Markup): Markup;
}

export const NO_VEIL: Veil = {
  clue: ({ text }, _, things) => withNamesBold(text, things),
  steps: (items) => markup`<ol>${items}</ol>`,
};

/** What a family puts on a puzzle's page. */
export interface SheetParts {
  readonly story: string;
  readonly rules: string;
  /** It is for an early reader. */
  readonly early?: boolean;
  readonly cast?: Markup | false;
  /** The items of a list. */
  readonly clues: readonly Markup[];
  /** What a solver with a pencil works on. */
  readonly work: Markup;
  readonly answer: Markup;
  readonly steps: readonly string[];
}

/** A puzzle's page below its title, complete without JavaScript. The player adds its tools to this. */
export function sheetMarkup({ stored, closing, text }: Subject, parts: SheetParts, veil: Veil): Markup {
  const { story, rules, early, cast, clues, work, answer, steps } = parts;
  const paragraphs = story.split(/\n+/).filter(Boolean);
  return markup`
    <div class="story${early && " early"}">
      <div class="tale">${paragraphs.map((paragraph) => markup`<p>${paragraph}</p>`)}</div>
      ${rules && markup`<p class="rules">${rules}</p>`}
      ${stored.question && markup`<p class="question">${stored.question}</p>`}
      ${cast && markup`<div class="cast">${cast}</div>`}
    </div>
    <div class="desk">
      <div class="clues">
        <h2>${text("clues.heading")}</h2>
        <ol>${clues}</ol>
      </div>
      <div class="work">${work}</div>
    </div>
    <div class="reveals">
      <details class="answer">
        <summary>${text("answer")}</summary>
        ${closing.map((line) => markup`<p class="question">${line}</p>`)}
        ${answer}
      </details>
      <details class="solution">
        <summary>${text("solution")}</summary>
        ${veil.steps(markup`${steps.map((step) => markup`<li>${step}</li>`)}`)}
        ${stored.difficulty.grade === "beyond-expert" && markup`<p>${text("unfinished")}</p>`}
      </details>
    </div>`;
}
