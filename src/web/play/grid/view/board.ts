import { staircaseOf, staircaseSize, type Band, type Staircase } from "../../../../draw/staircase.ts";
import type { View } from "../../../../solve/deduce/step.ts";
import { CULPRIT, categoryOf, indexOf, itemAt, type Item } from "../../../../puzzle/model.ts";
import { labelOf } from "../../../../puzzle/stored.ts";
import { cellOf } from "../marks.ts";
import { markup, type Markup } from "../../../../base/markup.ts";
import { isPictured, pictureMarkup } from "./picture.ts";
import { widestOf } from "./measure.ts";
import type { GridSubject } from "../subject.ts";

/** In pixels, as board.css has them: the smallest cell for a finger, the labels' type, and a category's band. */
const [SMALLEST_CELL, TYPE, BAND] = [24, 14, 24];

/** Room for a child's finger, and for a short word under its picture. */
const PICTURED_CELL = 44;

/** What stands for an item in a heading or among a table's candidates. */
function itemMarkup(subject: GridSubject, item: Item): Markup {
  const { categories } = subject.stored;
  return markup`${pictureMarkup(subject, categories[categoryOf(item)], indexOf(item))}<span>${labelOf(categories, item)}</span>`;
}

const itemHead = (subject: GridSubject, item: Item, scope: "row" | "col", edge = false): Markup =>
  markup`<th scope="${scope}" class="${edge && "edge"}" data-item="${item}" title="${labelOf(subject.stored.categories, item)}">${itemMarkup(subject, item)}</th>`;

/** The rows of one category. In the table each cell also holds its candidate's name. */
function band(subject: GridSubject, { category, across }: Band, view: View): Markup {
  const { name, items } = subject.stored.categories[category];
  const rows = items.map((_label, index) => {
    const item = itemAt(category, index);
    const cells = across.flatMap((other) =>
      items.map(
        (_, at) => markup`<td role="gridcell" tabindex="-1" data-cell="${cellOf(item, itemAt(other, at))}"
          class="${at === items.length - 1 && "edge"}">${view === "table" && itemMarkup(subject, item)}</td>`,
      ),
    );
    const heading = markup`<th scope="rowgroup" rowspan="${items.length}" class="name"><span>${name}</span></th>`;
    return markup`<tr>${index === 0 && heading}${itemHead(subject, item, "row")}${cells}</tr>`;
  });
  return markup`<tbody>${rows}</tbody>`;
}

/** The table is the staircase's band for the axis, turned on its side. */
function sidesOf(subject: GridSubject, view: View): Omit<Staircase, "cells"> {
  const { stored, puzzle } = subject;
  const down = staircaseOf(puzzle.size).across;
  return view === "grid"
    ? staircaseOf(staircaseSize(stored, isPictured(subject)))
    : { across: [0], down, bands: down.map((category) => ({ category, across: [0] })) };
}

const labelsOf = ({ stored }: GridSubject, side: readonly number[]): string[] =>
  side.flatMap((category) => stored.categories[category].items);

/** The width of the rows' labels, in pixels. */
function labelWidth(subject: GridSubject, view: View): number {
  const { down } = sidesOf(subject, view);
  const words = Math.ceil(Math.min(widestOf(labelsOf(subject, down)), 10) * TYPE) + 12;
  if (isPictured(subject)) return Math.max(words, PICTURED_CELL + 12);
  return words + (down.some((category) => subject.stored.categories[category].pictures) ? SMALLEST_CELL : 0);
}

/** What is known of the culprit: a row for each category, with its candidates. */
function culpritMarkup(subject: GridSubject): Markup {
  const rows = subject.stored.categories.map(({ name, items }, category) => {
    const cells = items
      .map((_, index) => itemAt(category, index))
      .map(
        (item) =>
          markup`<td role="gridcell" tabindex="-1" data-cell="${cellOf(item, CULPRIT)}">${itemMarkup(subject, item)}</td>`,
      );
    return markup`<tr><th scope="row">${name}</th>${cells}</tr>`;
  });
  return markup`<table role="grid" class="culprit" aria-describedby="play-keys">
    <caption>${subject.text("culprit.table")}</caption><tbody>${rows}</tbody>
  </table>`;
}

export function boardMarkup(subject: GridSubject, view: View): Markup {
  const { stored, puzzle, text } = subject;
  const { positions } = puzzle.size;
  const { across, down, bands } = sidesOf(subject, view);
  const names = across.map(
    (category) =>
      markup`<th scope="col" colspan="${positions}" class="name"><span>${stored.categories[category].name}</span></th>`,
  );
  const heads = across.flatMap((category) =>
    stored.categories[category].items.map((_, at) =>
      itemHead(subject, itemAt(category, at), "col", at === positions - 1),
    ),
  );
  const corner = markup`<td rowspan="2" class="corner"></td>`;
  return markup`<table role="grid" class="${view}${isPictured(subject) && " pictured"}" aria-label="${text(`views.${view}`)}" aria-describedby="play-keys"
    style="--across:${heads.length};--down:${down.length * positions};--label:${labelWidth(subject, view)}px">
    <colgroup><col class="names"><col class="labels"><col span="${heads.length}"></colgroup>
    <thead><tr>${corner}${corner}${names}</tr><tr>${heads}</tr></thead>
    ${bands.map((one) => band(subject, one, view))}
  </table>${puzzle.size.suspects !== undefined && culpritMarkup(subject)}`;
}

export function staircaseFits(subject: GridSubject, width: number): boolean {
  const cell = isPictured(subject) ? PICTURED_CELL : SMALLEST_CELL;
  return BAND + labelWidth(subject, "grid") + staircaseOf(subject.puzzle.size).cells * cell + 2 <= width;
}

/** Whether the table's columns can hold the candidates' names, which may wrap between words. */
export function candidatesFit(subject: GridSubject, width: number): boolean {
  const labels = labelsOf(subject, sidesOf(subject, "table").down);
  const ems = Math.max(widestOf(labels.flatMap((label) => label.split(" "))), widestOf(labels) / 2);
  // They are set at 12 px, but the guess at their width is generous.
  return ems * 11 + 4 <= (width - BAND) / subject.puzzle.size.positions;
}
