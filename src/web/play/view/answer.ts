import { answerTable } from "../../../puzzle/answer-table.ts";
import type { StoredPuzzle } from "../../../puzzle/stored.ts";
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
