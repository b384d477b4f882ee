// What a size makes of a spreadsheet's lists.
import type { Size } from "../../puzzle/model.ts";
import { ALL_SIZES, formatSize } from "../../puzzle/size.ts";
import { drawCategories, shortColumns, type CastOptions } from "../theme/fit.ts";
import type { Theme } from "../theme/theme.ts";
import { themeAt } from "../theme/unordered.ts";
import { fewer, noteText, type ListNote } from "./list-note.ts";

const USUAL_POSITIONS = 5;
/** The picture book's largest. */
const LARGEST_FOR_CHILDREN: Size = { positions: 4, categories: 3 };

const addsPlaces = (theme: Theme, size: Size): boolean =>
  theme.sheet !== undefined && !theme.axis.items && !themeAt(theme, size).lead;

/**
 * Every size, in the order in which to try them where none is asked for: as many columns as can be had, without numbered
 * places if possible. It is undefined for a theme that is neither a spreadsheet nor for children.
 */
export function sizesToTry(theme: Theme): Size[] | undefined {
  if (!theme.sheet && !theme.early) return undefined;
  const most = theme.early ? LARGEST_FOR_CHILDREN : { positions: USUAL_POSITIONS, categories: Infinity };
  const excess = (size: Size): number =>
    Math.max(0, size.positions - most.positions) + Math.max(0, size.categories - most.categories);
  return ALL_SIZES.toSorted(
    (a, b) =>
      Number(addsPlaces(theme, a)) - Number(addsPlaces(theme, b)) ||
      excess(a) - excess(b) ||
      b.categories - a.categories ||
      b.positions - a.positions,
  );
}

/** A note for each column that puzzles of this size do without, and for numbered places that they add. */
export function notesAt(theme: Theme, size: Size, options: CastOptions = {}): ListNote[] {
  if (!theme.sheet) return [];
  const [{ categories }, asked] = [themeAt(theme, size), formatSize(size)];
  const short = shortColumns(theme, size);
  const { chosen } = drawCategories(theme, size, { ...options, varied: false }, () => 0);
  const fitting = categories.filter((column) => !short.includes(column));
  const spare = fitting.filter((column) => !chosen.includes(categories.indexOf(column)));
  const notes = short.map(({ name, nextCell = "" }): ListNote => {
    return { kind: "shortColumn", values: { name, cell: nextCell, size: asked, least: size.positions } };
  });
  if (options.varied && spare.length > 0)
    notes.push({ kind: "drawn", values: { size: asked, cells: fitting.map(({ cell }) => cell).join(", ") } });
  else for (const { name, cell = "" } of spare) notes.push({ kind: "noRoom", values: { name, cell, size: asked } });
  const other = formatSize({ ...size, categories: size.categories - 1 });
  if (addsPlaces(theme, size)) notes.push({ kind: "queue", values: { size: asked, other } });
  return fewer(notes);
}

/** All that the command has to say of a spreadsheet at a size. */
export const leftOutNotes = (theme: Theme, size: Size, options?: CastOptions): string[] => [
  ...(theme.notes ?? []),
  ...notesAt(theme, size, options).map((note) => noteText(note, theme.sheet?.source ?? theme.id)),
];
