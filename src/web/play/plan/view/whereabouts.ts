import { markup, type Markup } from "../../../../base/markup.ts";
import { cellName, type Cell, type Person } from "../../../../puzzle/plan/model.ts";
import type { PlanSubject } from "../subject.ts";

/** A table of where everyone is, as far as that is known. */
export function whereaboutsMarkup(subject: PlanSubject, label: string, placed: ReadonlyMap<Person, Cell>): Markup {
  const { people, own, nameOf, puzzle } = subject;
  const rows = people.map((who) => {
    const cell = placed.get(who);
    const facts = cell === undefined ? ["…", "…"] : [cellName(cell), puzzle.floor.areas[puzzle.floor.areaAt[cell]]];
    return markup`<tr><th scope="row">${nameOf(who)}</th>${facts.map((fact) => markup`<td>${fact}</td>`)}</tr>`;
  });
  const heads = (["who", "cell", "area"] as const).map((key) => markup`<th scope="col">${own(`columns.${key}`)}</th>`);
  return markup`<div class="answer-table" role="group" tabindex="0" aria-label="${label}"><table>
    <thead><tr>${heads}</tr></thead><tbody>${rows}</tbody>
  </table></div>`;
}
