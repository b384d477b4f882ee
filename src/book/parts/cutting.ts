// A grid puzzle at a column's width.
import { InputError } from "../../base/errors.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { USUAL_WIDTH, WIDEST_UNASKED, layoutAt, needsGridWidth, widthFor } from "../cutting.ts";
import type { Column, CuttingBody, CuttingParts } from "../cutting.ts";
import { slabOf, type Slab } from "../page/boxes.ts";
import type { Layout } from "../page/layout.ts";
import { MM } from "../trims.ts";
import { stairsFor } from "./staircase.ts";
import { itemLists, tableWithin } from "./table.ts";
import { wordsOf } from "./words.ts";

function tableIn(layout: Layout, puzzle: StoredPuzzle): Slab | undefined {
  for (const width of [48, 24, 0]) {
    const table = tableWithin(layout, puzzle, layout, { width, height: 19.5 });
    if (table) return table.draw(table.least);
  }
  return undefined;
}

/** The words, the staircase if its cells can take a pencil, and the table. */
export function gridCutting(
  column: Column,
  puzzle: StoredPuzzle,
  asked: number | undefined,
  parts: CuttingParts,
): CuttingBody {
  const cellIn = (within: Layout): number | undefined =>
    stairsFor(within, puzzle).cellWithin(within.width, within.height);
  const least = asked ?? USUAL_WIDTH;
  const needs = cellIn(layoutAt(column, least)) ? undefined : widthFor(column, least, cellIn);
  const layout = layoutAt(column, asked === undefined && needs && needs * MM <= WIDEST_UNASKED ? needs * MM : least);
  const [cell, table] = [cellIn(layout), parts === "all" ? tableIn(layout, puzzle) : undefined];
  if (!cell && parts !== "all") throw needsGridWidth(puzzle.title, least, needs!);
  if (!cell && !table)
    throw new InputError(
      `The puzzle "${puzzle.title}" leaves no room to write at ${Math.round(least / MM)} mm wide.`,
      `Give --width ${widthFor(column, least, (within) => tableIn(within, puzzle))}mm for its table, or ${needs}mm for its grid too.`,
    );
  const work = [
    cell ? slabOf(stairsFor(layout, puzzle).draw(cell)) : itemLists(layout, puzzle),
    ...(table ? [table] : []),
  ];
  return { layout, words: wordsOf(layout, puzzle), work, needs: cell ? undefined : needs };
}
