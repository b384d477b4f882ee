import { answerTable } from "../../../puzzle/answer-table.ts";
import { labelOf, type StoredPuzzle } from "../../../puzzle/stored.ts";
import { placedItems, type Signs } from "../marks.ts";
import type { Subject } from "../subject.ts";
import { markup, type Markup } from "../../../base/markup.ts";

/** A solution, whole or in the making. On a narrow screen it scrolls, so the keyboard must be able to reach it. */
export function answerMarkup(stored: StoredPuzzle, label: string): Markup {
  const { head, rows } = answerTable(stored);
  const body = rows.map(
    ([place, ...cells]) =>
      markup`<tr><th scope="row">${place}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`,
  );
  return markup`<div class="answer-table" role="group" tabindex="0" aria-label="${label}"><table>
    <thead><tr>${head.map((name) => markup`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${body}</tbody>
  </table></div>`;
}

/** The answer as far as the ticks give it. */
export function soFarMarkup({ stored, puzzle, text }: Subject, signs: Signs, whole = false): Markup {
  const solution = placedItems(signs, puzzle.size).map((row) =>
    row.map((items) => items.map((item) => labelOf(stored.categories, item)).join(" / ") || "…"),
  );
  const heading = text(whole ? "answer" : "soFar");
  return markup`<h2>${heading}</h2>${answerMarkup({ ...stored, solution }, heading)}`;
}
