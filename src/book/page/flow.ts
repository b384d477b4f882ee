import { blockOf, heightOf, moved, stacked, type Block, type Box } from "./boxes.ts";
import type { Layout } from "./layout.ts";

const COLUMN_GAP = 21;

export const columnWidth = (layout: Layout, columns: number): number =>
  (layout.width - COLUMN_GAP * (columns - 1)) / columns;

/** How many columns of small text the page takes. */
export const textColumns = (layout: Layout): number => (columnWidth(layout, 2) >= layout.types.note.size * 19 ? 2 : 1);

/** A paragraph in two, with at least two lines in each part, if the first can have that many in this room. */
function split(block: Block, room: number): [Block, Block] | undefined {
  const [box] = block.boxes;
  if (block.boxes.length !== 1 || box.kind !== "text" || block.keep) return undefined;
  const leading = box.height / box.lines.length;
  const count = Math.min(Math.floor(room / leading), box.lines.length - 2);
  if (count < 2) return undefined;
  const part = (lines: readonly string[]): typeof box => ({ ...box, lines, height: lines.length * leading });
  return [
    blockOf([part(box.lines.slice(0, count))], block.above),
    blockOf([{ ...part(box.lines.slice(count)), marker: undefined }]),
  ];
}

/** Takes one column's blocks from the end of `waiting`, which holds them last first. */
function takeColumn(waiting: Block[], height: number, fresh: boolean): Block[] {
  const column: Block[] = [];
  let used = 0;
  while (waiting.length > 0) {
    const block = waiting[waiting.length - 1];
    const top = column.length > 0 ? used + (block.above ?? 0) : 0;
    if (top + block.height <= height) {
      column.push(waiting.pop()!);
      used = top + block.height;
      continue;
    }
    const parts = split(block, height - top);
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
function evened(columns: Block[][], height: number): Block[][] {
  const blocks = columns.flat();
  for (let shorter = heightOf(blocks) / columns.length; shorter < height; shorter += 6) {
    const waiting = blocks.toReversed();
    const tried = columns.map(() => takeColumn(waiting, shorter, false));
    if (waiting.length === 0) return tried;
  }
  return columns;
}

/** Runs blocks through the columns of as many pages as they need. `head` spans the top of the first. */
export function flow(layout: Layout, head: Block, blocks: readonly Block[], count = 1): Box[][] {
  const waiting = blocks.toReversed();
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

/** Blocks side by side in reading order, `count` to a row. */
export function inRows(layout: Layout, blocks: readonly Block[], count: number, above: number): Block[] {
  const pitch = columnWidth(layout, count) + COLUMN_GAP;
  return Array.from({ length: Math.ceil(blocks.length / count) }, (_, row) => {
    const cells = blocks.slice(row * count, (row + 1) * count);
    return blockOf(
      cells.flatMap((block, index) => moved(block.boxes, index * pitch, 0)),
      above,
    );
  });
}
