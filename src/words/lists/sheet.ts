import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { suggest } from "../../base/suggest.ts";
import type { Language } from "../language/language.ts";
import { ListError } from "./list-error.ts";
import { readScale } from "../theme/scale.ts";
import { endOf, filled, headerOf } from "./table-rows.ts";
import {
  FEWEST_ITEMS,
  isCalled,
  MOST_CATEGORIES,
  MOST_ITEMS,
  keyOf,
  type Theme,
  type ThemeCategory,
} from "../theme/theme.ts";

export interface ListOptions {
  /** What messages call the list, such as its file's name. */
  source: string;
  language: Language;
  /** The heading of the column that stands in order. Without it, the places are numbered. */
  axis?: string;
  /** Headings of columns to pass over, whatever they hold. */
  without?: readonly string[];
}

const LAYOUT = "Give each category a column, with its name on top and its items below.";

const passOver = (name: string): string => `To leave the column out, use --without "${name}".`;

const lettersOf = (column: number): string =>
  (column >= 26 ? lettersOf(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));

/** As a spreadsheet names it. Rows and columns count from 0. */
export const cellAt = (row: number, column: number): string => `${lettersOf(column)}${row + 1}`;

export const tidy = (cell: string): string =>
  cell
    .replace(/[\u00AD\u200B\u200E\u200F\u2060\uFEFF]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");

function readColumn(rows: readonly string[][], top: number, column: number, source: string): ThemeCategory | undefined {
  const at = (row: number): string => `${source}, cell ${cellAt(row, column)}`;
  const name = (rows[top][column] ?? "").replace(/\s*:$/, "");
  const rowsByItem = new Map<string, number>();
  const items: { name: string }[] = [];
  let last = top;
  for (let row = top; row < rows.length; row++) {
    const item = rows[row][column];
    if (!item) continue;
    if (item.length > LIMITS.nameLength)
      throw new ListError(
        "long",
        { cell: cellAt(row, column), most: LIMITS.nameLength },
        `${at(row)}: "${item.slice(0, 30)}…" is too long for a grid.`,
        `Shorten it to ${LIMITS.nameLength} characters or fewer.`,
      );
    if (row === top) continue;
    if (!name)
      throw new ListError(
        "unnamed",
        { cell: cellAt(top, column) },
        `${at(top)}: the column with "${item}" in it has no name.`,
        "Type its name in that cell, or clear the column.",
      );
    const earlier = rowsByItem.get(keyOf(item));
    if (earlier !== undefined)
      throw new ListError(
        "repeat",
        { cell: cellAt(row, column), item, name },
        `${at(row)}: "${item}" is already in the column "${name}", in cell ${cellAt(earlier, column)}.`,
        `Remove one, or tell them apart, for example with an initial. ${passOver(name)}`,
      );
    rowsByItem.set(keyOf(item), row);
    items.push({ name: item });
    last = row;
  }
  if (items.length === 0) return undefined;
  if (name.includes(":"))
    throw new ListError(
      "colon",
      { cell: cellAt(top, column) },
      `${at(top)}: the name "${name}" has a colon in it.`,
      "Put the column's name in that cell, without a colon.",
    );
  if (items.length < FEWEST_ITEMS)
    throw new ListError(
      "short",
      { cell: cellAt(last + 1, column), name, least: FEWEST_ITEMS },
      `${at(last + 1)}: the column "${name}" ends after ${items.length === 1 ? "1 item" : `${items.length} items`}, and a puzzle needs at least ${FEWEST_ITEMS}.`,
      `Add ${FEWEST_ITEMS - items.length} more from that cell down, or remove the column. ${passOver(name)}`,
    );
  if (items.length > MOST_ITEMS)
    throw new InputError(`${at(last)}: the column "${name}" has over ${MOST_ITEMS} items.`, "Shorten it.");
  return { name, items, nextCell: at(last + 1) };
}

function readColumns(
  rows: readonly string[][],
  top: number,
  source: string,
): { columns: ThemeCategory[]; next: number } {
  const width = rows.slice(top).reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0);
  if (width > 10 * MOST_CATEGORIES || filled(rows[top]) > MOST_CATEGORIES)
    throw new InputError(`${source} has over ${MOST_CATEGORIES} columns.`, LAYOUT);
  const columns: ThemeCategory[] = [];
  for (let column = 0; column < width; column++) {
    const read = readColumn(rows, top, column, source);
    if (read && columns.some(({ name }) => keyOf(name) === keyOf(read.name)))
      throw new ListError(
        "twins",
        { name: read.name },
        `${source}, cell ${cellAt(top, column)}: two columns are called "${read.name}".`,
        "Rename one of them.",
      );
    if (read) columns.push(read);
  }
  return { columns, next: width };
}

/** Times and numbers are put in rising order. Other items stay as they were typed. */
function inOrder(column: ThemeCategory): ThemeCategory {
  const values = readScale(column.items.map(({ name }) => name))?.values;
  if (!values) return column;
  const order = values.map((_, i) => i).sort((a, b) => values[a] - values[b]);
  return { ...column, items: order.map((i) => column.items[i]) };
}

function columnNamed(columns: readonly ThemeCategory[], typed: string, source: string): ThemeCategory {
  const column = columns.find(({ name }) => keyOf(name) === keyOf(typed.trim()));
  if (column) return column;
  throw new InputError(
    `${source} has no column "${typed}" to use as the axis.`,
    suggest(
      typed,
      columns.map(({ name }) => name),
    ),
  );
}

/** Telling a title from headings takes a guess, so the user hears of it. */
function skippedIn(sheet: readonly string[][], top: number, end: number): string[] {
  const below = sheet.findIndex((row, index) => index >= end && filled(row) > 0);
  const title = sheet.slice(0, top).some((row) => filled(row) > 1);
  return [
    ...(title ? [`row ${top + 1} is taken as the headings, and what is above it as a title.`] : []),
    ...(below < 0 ? [] : [`from row ${below + 1} on, the rows are taken as totals or a footer, and are left out.`]),
  ];
}

/** A theme from a spreadsheet's cells. The columns are only lists: the rows are not the answer. */
export function themeFromCells(cells: readonly (readonly string[])[], options: ListOptions): Theme {
  const { source, language, axis, without = [] } = options;
  const sheet = cells.map((row) => row.map(tidy));
  const top = headerOf(sheet);
  if (top < 0) throw new InputError(`${source} is empty.`, LAYOUT);
  const end = endOf(sheet, top);
  const unwanted = sheet[top].map((heading) => without.some((typed) => isCalled(heading.replace(/:$/, ""), typed)));
  const rows = sheet.slice(0, end).map((row) => row.map((cell, column) => (unwanted[column] ? "" : cell)));
  const { columns, next } = readColumns(rows, top, source);
  if (columns.length === 0)
    throw new ListError(
      "few",
      {},
      `${source}, cell ${cellAt(top + 1, rows[top].findIndex(Boolean))}: there are no items below the headings.`,
      LAYOUT,
    );
  const ordered = axis === undefined ? undefined : columnNamed(columns, axis, source);
  const categories = columns.filter((column) => column !== ordered);
  const nextCell = `${source}, cell ${cellAt(top, next)}`;
  if (categories.length < 2)
    throw new ListError(
      "few",
      {},
      `${nextCell}: a puzzle needs at least 2 columns${ordered ? ` besides "${ordered.name}"` : ""}, and there is ${categories.length === 1 ? "only 1" : "no other"}.`,
      `Start another in that cell. ${LAYOUT}`,
    );
  const id = source.replace(/^.*[\\/]/, "").replace(/\.\w+$/, "");
  return {
    id,
    name: id,
    language: language.code,
    style: "grid",
    axis: ordered ? inOrder(ordered) : {},
    categories,
    nextCell,
    passedOver: sheet[top].filter((_, column) => unwanted[column]).map((heading) => heading.replace(/:$/, "")),
    notes: skippedIn(sheet, top, end).map((note) => `${source}: ${note}`),
  };
}
