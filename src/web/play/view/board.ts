import { staircaseOf } from "../../../draw/grid.ts";
import type { View } from "../../../solve/deduce/step.ts";
import { itemAt, type Item } from "../../../puzzle/model.ts";
import { cellOf } from "../marks.ts";
import type { Subject } from "../subject.ts";
import { markup, type Markup } from "../../../base/markup.ts";
import { widestOf } from "./measure.ts";

/** In pixels, as board.css has them: the smallest cell for a finger, the labels' type, and a category's band. */
const [SMALLEST_CELL, TYPE, BAND] = [24, 14, 24];

const itemHead = (item: Item, label: string, scope: "row" | "col", edge = false): Markup =>
  markup`<th scope="${scope}" class="${edge && "edge"}" data-item="${item}" title="${label}"><span>${label}</span></th>`;

/** The rows of one category. In the table each cell also holds its candidate's name. */
function band({ stored }: Subject, category: number, across: readonly number[], view: View): Markup {
  const { name, items } = stored.categories[category];
  const rows = items.map((label, index) => {
    const item = itemAt(category, index);
    const cells = across.flatMap((other) =>
      items.map(
        (_, at) => markup`<td role="gridcell" tabindex="-1" data-cell="${cellOf(item, itemAt(other, at))}"
          class="${at === items.length - 1 && "edge"}">${view === "table" && markup`<span>${label}</span>`}</td>`,
      ),
    );
    const heading = markup`<th scope="rowgroup" rowspan="${items.length}" class="name"><span>${name}</span></th>`;
    return markup`<tr>${index === 0 && heading}${itemHead(item, label, "row")}${cells}</tr>`;
  });
  return markup`<tbody>${rows}</tbody>`;
}

/** The table is the staircase's band for the axis, turned on its side. */
function sidesOf({ puzzle }: Subject, view: View): { across: readonly number[]; down: readonly number[] } {
  const staircase = staircaseOf(puzzle.size);
  return view === "grid" ? staircase : { across: [0], down: staircase.across };
}

const labelsOf = ({ stored }: Subject, side: readonly number[]): string[] =>
  side.flatMap((category) => stored.categories[category].items);

/** The width of the rows' labels, in pixels. */
const labelWidth = (subject: Subject, view: View): number =>
  Math.ceil(Math.min(widestOf(labelsOf(subject, sidesOf(subject, view).down)), 10) * TYPE) + 12;

export function boardMarkup(subject: Subject, view: View): Markup {
  const { stored, puzzle, text } = subject;
  const { positions } = puzzle.size;
  const { across, down } = sidesOf(subject, view);
  const names = across.map(
    (category) =>
      markup`<th scope="col" colspan="${positions}" class="name"><span>${stored.categories[category].name}</span></th>`,
  );
  const heads = across.flatMap((category) =>
    stored.categories[category].items.map((label, at) =>
      itemHead(itemAt(category, at), label, "col", at === positions - 1),
    ),
  );
  const corner = markup`<td rowspan="2" class="corner"></td>`;
  const bands = down.map((category, row) =>
    band(subject, category, view === "grid" ? across.slice(0, across.length - row) : across, view),
  );
  return markup`<table role="grid" class="${view}" aria-label="${text(`views.${view}`)}" aria-describedby="play-keys"
    style="--across:${heads.length};--label:${labelWidth(subject, view)}px">
    <colgroup><col class="names"><col class="labels"><col span="${heads.length}"></colgroup>
    <thead><tr>${corner}${corner}${names}</tr><tr>${heads}</tr></thead>
    ${bands}
  </table>`;
}

export function staircaseFits(subject: Subject, width: number): boolean {
  const { positions, categories } = subject.puzzle.size;
  return BAND + labelWidth(subject, "grid") + positions * categories * SMALLEST_CELL + 2 <= width;
}

/** Whether the table's columns can hold the candidates' names, which may wrap between words. */
export function candidatesFit(subject: Subject, width: number): boolean {
  const labels = labelsOf(subject, sidesOf(subject, "table").down);
  const ems = Math.max(widestOf(labels.flatMap((label) => label.split(" "))), widestOf(labels) / 2);
  // They are set at 12 px, but the guess at their width is generous.
  return ems * 11 + 4 <= (width - BAND) / subject.puzzle.size.positions;
}
