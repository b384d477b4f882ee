import { markup, type Markup } from "../../../../base/markup.ts";
import { STEPS, WAYS, cellAt, columnOf, rowOf, type Cell, type Way } from "../../../../puzzle/plan/model.ts";
import type { Named } from "../named.ts";

/** In cells: how far a frame stands inside its cells, so that walls stay in sight, and how far a ring stands off a door. */
const [INSET, REACH] = [0.08, 0.2];

/** A wash over some cells, and a frame where they end. */
function patch(cells: readonly Cell[], kind: string): Markup {
  const has = (cell: Cell, down: number, across: number): boolean =>
    cells.includes(cellAt(rowOf(cell) + down, columnOf(cell) + across));
  const sideOf = (cell: Cell, way: Way): string => {
    const [down, across] = STEPS[way];
    if (has(cell, down, across)) return "";
    // Each end stops short at an outer corner, and runs on at an inner one.
    const ends = [-1, 1].map((turn) => {
      const [rows, columns] = [across * turn, down * turn];
      const along = 0.5 + (!has(cell, rows, columns) ? -INSET : has(cell, rows + down, columns + across) ? INSET : 0);
      return [
        columnOf(cell) + 0.5 + across * (0.5 - INSET) + columns * along,
        rowOf(cell) + 0.5 + down * (0.5 - INSET) + rows * along,
      ];
    });
    return `M${ends.join("L")}`;
  };
  const wash = cells.map((cell) => `M${columnOf(cell)} ${rowOf(cell)}h1v1h-1z`).join("");
  const frame = cells.flatMap((cell) => WAYS.map((way) => sideOf(cell, way))).join("");
  return markup`<g data-named="${kind}"><path d="${wash}" stroke="none"/><path d="${frame}"/></g>`;
}

function ring(cell: Cell, side: Way): Markup {
  const [down, across] = STEPS[side];
  const [width, height] = across ? [2 * REACH, 1] : [1, 2 * REACH];
  const [x, y] = [columnOf(cell) + (1 + across - width) / 2, rowOf(cell) + (1 + down - height) / 2];
  return markup`<rect data-named="thing" x="${x}" y="${y}" width="${width}" height="${height}" rx="${REACH}"/>`;
}

/** SVG shapes that pick out things and areas, with a cell as their unit. */
export const glowMarkup = ({ things, cells: area }: Named): Markup =>
  markup`${area.length > 0 && patch(area, "area")}${things.map(({ cells, side }) => (side ? cells.map((cell) => ring(cell, side)) : patch(cells, "thing")))}`;
