import { slabOf, heightOf, moved, stacked, type Slab, type Box } from "./boxes.ts";
import type { Layout } from "./layout.ts";
import { wholePixels } from "./type.ts";

const COLUMN_GAP = 21;

export const columnWidth = (layout: Layout, columns: number): number =>
  (layout.width - COLUMN_GAP * (columns - 1)) / columns;

export const BETWEEN_HALVES = 24;
export const halfOf = (layout: Layout): number => wholePixels((layout.height - BETWEEN_HALVES) / 2);

/** How many columns of small text the page takes. */
export const textColumns = (layout: Layout): number => (columnWidth(layout, 2) >= layout.types.note.size * 19 ? 2 : 1);

/** A paragraph in two, with at least two lines in each part, if the first can have that many in this room. */
function split(slab: Slab, room: number): [Slab, Slab] | undefined {
  const [box] = slab.boxes;
  if (slab.boxes.length !== 1 || box.kind !== "text" || slab.keep) return undefined;
  const leading = box.height / box.lines.length;
  const count = Math.min(Math.floor(room / leading), box.lines.length - 2);
  if (count < 2) return undefined;
  const part = (lines: readonly string[]): typeof box => ({ ...box, lines, height: lines.length * leading });
  return [
    slabOf([part(box.lines.slice(0, count))], slab.above),
    slabOf([{ ...part(box.lines.slice(count)), marker: undefined }]),
  ];
}

/** Takes one column's slabs from the end of `waiting`, which holds them last first. */
function takeColumn(waiting: Slab[], height: number, fresh: boolean): Slab[] {
  const column: Slab[] = [];
  let used = 0;
  while (waiting.length > 0) {
    const slab = waiting[waiting.length - 1];
    const top = column.length > 0 ? used + (slab.above ?? 0) : 0;
    if (top + slab.height <= height) {
      column.push(waiting.pop()!);
      used = top + slab.height;
      continue;
    }
    const parts = split(slab, height - top);
    if (parts) {
      column.push(parts[0]);
      waiting[waiting.length - 1] = parts[1];
      break;
    }
    const loose = column.findLastIndex((taken) => !taken.keep) + 1;
    if (loose > 0 || !fresh) waiting.push(...column.splice(loose).reverse());
    // Nothing is dropped: what is too tall for a whole column is placed, and the check of the bound pages names it.
    if (column.length === 0 && fresh) column.push(waiting.pop()!);
    break;
  }
  return column;
}

/** Columns of about one height, for the last page of a section. */
function evened(columns: Slab[][], height: number): Slab[][] {
  const slabs = columns.flat();
  for (let shorter = heightOf(slabs) / columns.length; shorter < height; shorter += 6) {
    const waiting = slabs.toReversed();
    const tried = columns.map(() => takeColumn(waiting, shorter, false));
    if (waiting.length === 0) return tried;
  }
  return columns;
}

/** Runs slabs through the columns of as many pages as they need. `head` spans the top of the first. */
export function flow(layout: Layout, head: Slab, slabs: readonly Slab[], count = 1): Box[][] {
  const waiting = slabs.toReversed();
  const pages: Box[][] = [];
  const pitch = columnWidth(layout, count) + COLUMN_GAP;
  do {
    const top = pages.length === 0 ? head.height : 0;
    const height = layout.height - top;
    let columns = Array.from({ length: count }, () => takeColumn(waiting, height, top === 0));
    if (waiting.length === 0 && count > 1) columns = evened(columns, height);
    const boxes = columns.flatMap((column, index) => stacked(column, top, index * pitch));
    pages.push(pages.length === 0 ? [...head.boxes, ...boxes] : boxes);
  } while (waiting.length > 0);
  return pages;
}

/** Slabs side by side in reading order, `count` to a row. */
export function inRows(layout: Layout, slabs: readonly Slab[], count: number, above: number): Slab[] {
  const pitch = columnWidth(layout, count) + COLUMN_GAP;
  return Array.from({ length: Math.ceil(slabs.length / count) }, (_, row) => {
    const cells = slabs.slice(row * count, (row + 1) * count);
    return slabOf(
      cells.flatMap((slab, index) => moved(slab.boxes, index * pitch, 0)),
      above,
    );
  });
}
