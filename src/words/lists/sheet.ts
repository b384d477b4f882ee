import { InputError } from "../../base/errors.ts";
import { suggest } from "../../base/suggest.ts";
import type { Language } from "../language/language.ts";
import { readNumbers } from "../scale/numbers.ts";
import { isRising, orderBy, rankingsOf, readScale } from "../theme/scale.ts";
import { isCalled, nameKey, MOST_CATEGORIES, type Theme, type ThemeCategory } from "../theme/theme.ts";
import { headingParts, readColumn, withoutBlanks } from "./column.ts";
import { ListError, tooLarge } from "./list-error.ts";
import { excerpt, fewer, noteText, type ListNote } from "./list-note.ts";
import { withPhrases } from "./phrases.ts";
import { reasonToPass } from "./passed-over.ts";
import type { SheetRow } from "./rows.ts";
import { overfullRows, shortRows } from "./stray-rows.ts";
import { LAYOUT, tableIn, type ListTable } from "./table.ts";

export interface ListOptions {
  /** What messages call the list, such as its file's name. */
  source: string;
  language: Language;
  /** The heading of the column that stands in order. Without it, the lists are only matched to each other. */
  axis?: string;
  /** Headings of columns to pass over, whatever they hold. */
  without?: readonly string[];
  /** What is to be said of a cell's text, if anything. */
  remark?: (text: string) => string | undefined;
}

export interface Lists {
  /** Its own `notes` are these in English. */
  theme: Theme;
  notes: ListNote[];
}

function readColumns({ lists, cellOf }: ListTable, source: string): ThemeCategory[] {
  if (lists.filter(([heading]) => heading).length > MOST_CATEGORIES)
    throw tooLarge(`${source} has over ${MOST_CATEGORIES} columns.`);
  const columns: ThemeCategory[] = [];
  lists.forEach((cells, list) => {
    const read = readColumn(cells, (entry) => cellOf(list, entry), source);
    if (read && columns.some(({ name }) => nameKey(name) === nameKey(read.name)))
      throw new ListError(
        "twins",
        { name: read.name },
        `${source}, cell ${cellOf(list, 0)}: two columns are called "${read.name}".`,
        "Rename one of them.",
      );
    if (read) columns.push(read);
  });
  return columns;
}

/** Items with an order of their own are put in it. Others stay as typed, and so do those that have two such orders. */
function inOrder(column: ThemeCategory, notes: ListNote[]): ThemeCategory {
  const { name } = column;
  const labels = column.items.map((item) => item.name);
  const rankings = rankingsOf(labels, { heading: name });
  if (rankings.length === 0) return column;
  const [first, other = first] = rankings.map(orderBy);
  const [typed, agreed] = [rankings.some(isRising), first.join() === other.join()];
  const indices = agreed ? first : [...labels.keys()];
  const order = excerpt(indices.map((index) => labels[index]));
  if (indices.some((index, i) => index !== i)) notes.push({ kind: "reordered", values: { name, order } });
  const unclear = readNumbers(labels).length > 1 && readScale(labels)?.doubtful;
  if (unclear || (!agreed && !typed))
    notes.push({
      kind: "twoWays",
      values: { name, order, item: labels.find((label) => /[.,/-]/.test(label)) ?? labels[0] },
    });
  return { ...column, items: indices.map((index) => column.items[index]) };
}

function columnNamed(columns: readonly ThemeCategory[], typed: string, source: string): ThemeCategory {
  const column = columns.find(({ name }) => nameKey(name) === nameKey(headingParts(typed.trim()).name));
  if (column) return column;
  throw new InputError(
    `${source} has no column "${typed}" to use as the axis.`,
    suggest(
      typed,
      columns.map(({ name }) => name),
    ),
  );
}

/** Which lists are not read: those that the user names, and those that are no lists. The second kind get a note. */
function passedOver({ lists, cellOf }: ListTable, { axis, without = [] }: ListOptions, notes: ListNote[]): boolean[] {
  const names = lists.map(([heading]) => headingParts(heading).name);
  const named = names.map((name) => without.some((typed) => isCalled(name, typed)));
  const items = lists.map((cells) => cells.slice(1).filter(Boolean));
  const longest = Math.max(...items.map(({ length }) => length));
  const reasons = names.map((name, list) =>
    named[list] || (axis && isCalled(name, axis)) ? undefined : reasonToPass(name, items[list], longest),
  );
  // Where no puzzle can be made without a column, it is more use to hear what that column lacks.
  const needed = items.filter(({ length }, list) => length > 0 && !named[list] && !reasons[list]).length < 2;
  return reasons.map((kind, list) => {
    if (!kind || (kind === "tooFew" && needed)) return named[list];
    notes.push({ kind, values: { cell: cellOf(list, 0), name: names[list] || excerpt(items[list].slice(0, 1)) } });
    return true;
  });
}

/** The table with the cells of these rows emptied. */
function withoutRows(table: ListTable, unwanted: readonly SheetRow[]): ListTable {
  const [{ rows = [], lists }, out] = [table, new Set(unwanted)];
  return { ...table, lists: lists.map((cells) => cells.map((cell, entry) => (out.has(rows[entry]) ? "" : cell))) };
}

function withoutShortRows(table: ListTable, unwanted: readonly boolean[], notes: ListNote[]): ListTable {
  const { rows = [], lists } = table;
  const used = lists.flatMap((cells, list) => (!unwanted[list] && cells.slice(1).some(Boolean) ? list : []));
  return withoutRows(table, shortRows(rows, used, notes));
}

/** A theme from a spreadsheet's rows. The columns are only lists: the rows are not the answer. */
export function listsIn(rows: readonly SheetRow[], options: ListOptions): Lists {
  const { source, language, axis, remark } = options;
  const guesses: ListNote[] = [];
  const typed = tableIn(rows, source, guesses);
  const overfull = overfullRows(typed.rows ?? [], guesses);
  const table = withoutRows({ ...typed, lists: typed.lists.map(withoutBlanks) }, overfull);
  const unwanted = passedOver(table, options, guesses);
  const { lists, cellOf } = withoutShortRows(table, unwanted, guesses);
  const names = lists.map(([heading]) => headingParts(heading).name);
  const columns = readColumns({ lists: lists.map((cells, list) => (unwanted[list] ? [""] : cells)), cellOf }, source);
  if (columns.length === 0)
    throw new ListError(
      "few",
      {},
      `${source}, cell ${cellOf(names.findIndex(Boolean), 1)}: there are no items below the headings.`,
      LAYOUT,
    );
  const ordered = axis === undefined ? undefined : columnNamed(columns, axis, source);
  const sorted = ordered && inOrder(ordered, guesses);
  const categories = columns.filter((column) => column !== ordered);
  const nextCell = cellOf(lists.length, 0);
  const notes = fewer(guesses);
  const told = notes.map((note) => noteText(note, source));
  if (columns.length < 2)
    throw new ListError(
      "few",
      {},
      [`${source}, cell ${nextCell}: a puzzle needs at least 2 columns, and there is only 1.`, ...told].join("\n"),
      `Start another in that cell. ${LAYOUT}`,
    );
  const id = source.replace(/^.*[\\/]/, "").replace(/\.\w+$/, "");
  const theme: Theme = {
    id,
    name: id,
    language: language.code,
    style: "grid",
    axis: sorted ?? {},
    categories,
    sheet: { source, nextCell },
    passedOver: names.filter((_, list) => unwanted[list]),
  };
  const remarks = lists.flatMap((cells, list) =>
    cells.flatMap((cell, entry) => {
      const said = unwanted[list] ? undefined : remark?.(cell);
      return said ? `${source}, cell ${cellOf(list, entry)}: ${said}` : [];
    }),
  );
  return { theme: { ...withPhrases(theme, language), notes: [...told, ...remarks] }, notes };
}
