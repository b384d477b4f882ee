import { answerTable } from "../../../../puzzle/answer-table.ts";
import { labelOf } from "../../../../puzzle/stored.ts";
import type { Signs } from "../../marks.ts";
import { placedItems } from "../marks.ts";
import { pictureMarkup } from "./picture.ts";
import { markup, type Markup } from "../../../../base/markup.ts";
import type { GridSubject } from "../subject.ts";

/** A solution, whole or in the making. On a narrow screen it scrolls, so the keyboard must be able to reach it. */
export function answerMarkup(subject: GridSubject, label: string, solution = subject.stored.solution): Markup {
  const { head, rows } = answerTable({ ...subject.stored, solution });
  const named = (words: string, column: number): Markup => {
    const category = subject.stored.categories.find(({ name }) => name === head[column]);
    return markup`${category && pictureMarkup(subject, category, category.items.indexOf(words))}${words}`;
  };
  const body = rows.map((row) => {
    const [place, ...cells] = row.map(named);
    return markup`<tr><th scope="row">${place}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`;
  });
  return markup`<div class="answer-table" role="group" tabindex="0" aria-label="${label}"><table>
    <thead><tr>${head.map((name) => markup`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${body}</tbody>
  </table></div>`;
}

/** The answer as far as the ticks give it. */
export function soFarMarkup(subject: GridSubject, signs: Signs, whole = false): Markup {
  const { stored, puzzle, text } = subject;
  const solution = placedItems(signs, puzzle.size).map((row) =>
    row.map((items) => items.map((item) => labelOf(stored.categories, item)).join(" / ") || "…"),
  );
  const heading = text(whole ? "answer" : "soFar");
  return markup`<h2>${heading}</h2>${answerMarkup(subject, heading, solution)}`;
}
