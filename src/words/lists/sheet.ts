import { InputError } from "../../base/errors.ts";
import { suggest } from "../../base/suggest.ts";
import type { Language } from "../language/language.ts";
import { readNumbers } from "../scale/numbers.ts";
import { isRising, orderBy, rankingsOf, readScale } from "../theme/scale.ts";
import { isCalled, keyOf, MOST_CATEGORIES, type Theme, type ThemeCategory } from "../theme/theme.ts";
import { partsOf, readColumn } from "./column.ts";
import { ListError, tooLarge } from "./list-error.ts";
import { excerpt, fewer, noteText, type ListNote } from "./list-note.ts";
import { withPhrases } from "./phrases.ts";
import type { Row } from "./rows.ts";
import { LAYOUT, tableIn, type Table } from "./table.ts";

export interface ListOptions {
  /** What messages call the list, such as its file's name. */
  source: string;
  language: Language;
  /** The heading of the column that stands in order. Without it, the places are numbered. */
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

function readColumns({ lists, cellOf }: Table, source: string): ThemeCategory[] {
  if (lists.filter(([heading]) => heading).length > MOST_CATEGORIES)
    throw tooLarge(`${source} has over ${MOST_CATEGORIES} columns.`);
  const columns: ThemeCategory[] = [];
  lists.forEach((cells, list) => {
    const read = readColumn(cells, (entry) => cellOf(list, entry), source);
    if (read && columns.some(({ name }) => keyOf(name) === keyOf(read.name)))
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
  const column = columns.find(({ name }) => keyOf(name) === keyOf(partsOf(typed.trim()).name));
  if (column) return column;
  throw new InputError(
    `${source} has no column "${typed}" to use as the axis.`,
    suggest(
      typed,
      columns.map(({ name }) => name),
    ),
  );
}

/** A theme from a spreadsheet's rows. The columns are only lists: the rows are not the answer. */
export function listsIn(rows: readonly Row[], { source, language, axis, without = [], remark }: ListOptions): Lists {
  const guesses: ListNote[] = [];
  const { lists, cellOf } = tableIn(rows, source, guesses);
  const names = lists.map(([heading]) => partsOf(heading).name);
  const unwanted = names.map((name) => without.some((typed) => isCalled(name, typed)));
  const columns = readColumns({ lists: lists.map((cells, list) => (unwanted[list] ? [""] : cells)), cellOf }, source);
  if (columns.length === 0)
    throw new ListError(
      "few",
      {},
      `${source}, cell ${cellOf(names.findIndex(Boolean), 1)}: there are no items below the headings.`,
      LAYOUT,
    );
  const ordered = axis === undefined ? undefined : columnNamed(columns, axis, source);
  const categories = columns.filter((column) => column !== ordered);
  const nextCell = `${source}, cell ${cellOf(lists.length, 0)}`;
  if (columns.length < 2)
    throw new ListError(
      "few",
      {},
      `${nextCell}: a puzzle needs at least 2 columns, and there is only 1.`,
      `Start another in that cell. ${LAYOUT}`,
    );
  const id = source.replace(/^.*[\\/]/, "").replace(/\.\w+$/, "");
  const theme: Theme = {
    id,
    name: id,
    language: language.code,
    style: "grid",
    axis: ordered ? inOrder(ordered, guesses) : {},
    categories,
    nextCell,
    passedOver: names.filter((_, list) => unwanted[list]),
  };
  const notes = fewer(guesses);
  const remarks = lists.flatMap((cells, list) =>
    cells.flatMap((cell, entry) => {
      const said = unwanted[list] ? undefined : remark?.(cell);
      return said ? `${source}, cell ${cellOf(list, entry)}: ${said}` : [];
    }),
  );
  const texts = [...notes.map((note) => noteText(note, source)), ...remarks];
  return { theme: { ...withPhrases(theme, language), notes: texts }, notes };
}
