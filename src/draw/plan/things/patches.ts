// Things that take the shape of their cells.
import { cellAt, columnOf, rowOf, type Cell } from "../../../puzzle/plan/model.ts";
import { UNIT, diamond, oval, outlineOfCells as outline, roundedBox as box, scalloped, spaced } from "../shapes.ts";
import { flat, line, solid, type Sketch, type Stroke } from "./sketch.ts";

/** Draws a motif in each cell, from the cell's top left corner. */
type Each = (motif: (x: number, y: number, cell: Cell) => string) => string;

const spread = (draw: (cells: readonly Cell[], each: Each) => Stroke[]): Sketch => ({
  lies: "spread",
  draw: (cells) =>
    draw(cells, (motif) => cells.map((cell) => motif(columnOf(cell) * UNIT, rowOf(cell) * UNIT, cell)).join("")),
});

const ripple = (x: number, y: number): string => `M${x} ${y}q1.5-1.6 3 0t3 0`;

/** A rug has a fringe at its two ends: those that are further apart. */
function fringeOf(cells: readonly Cell[], each: Each): string {
  const tall = new Set(cells.map(rowOf)).size > new Set(cells.map(columnOf)).size;
  const [forwards, sideways] = tall ? [cellAt(1, 0), 1] : [1, cellAt(1, 0)];
  return each((x, y, cell) =>
    [-1, 1]
      .filter((end) => !cells.includes(cell + end * forwards))
      .map((end) => {
        const start = end < 0 ? 2.2 : 20;
        const [from, to] = [cells.includes(cell - sideways) ? 1.2 : 5, cells.includes(cell + sideways) ? 22.8 : 19];
        return spaced(from, to, 2.3, (at) => (tall ? `M${x + at} ${y + start}v1.8` : `M${x + start} ${y + at}h1.8`));
      })
      .join(""),
  );
}

export const PATCHES = {
  rug: spread((cells, each) => [
    line(fringeOf(cells, each)),
    solid("red", outline(cells, 4, 0.6)),
    flat("cream", outline(cells, 6.2)),
    line(
      each((x, y) => diamond(x + 12, y + 12, 3)),
      1,
      "red",
    ),
  ]),
  blanket: spread((cells, each) => [
    flat("white", outline(cells, 3, 1.5)),
    flat(
      "blue",
      each((x, y) =>
        [0, 2, 4, 6, 8]
          .map((i) => box(x + 5.25 + 4.5 * (i % 3), y + 5.25 + 4.5 * Math.floor(i / 3), 4.5, 4.5))
          .join(""),
      ),
    ),
    line(outline(cells, 3, 1.5)),
  ]),
  straw: spread((cells, each) => [
    solid("gold", outline(cells, 2.8, 7)),
    line(each((x, y) => `M${x + 6} ${y + 10}l4-3.5m-3 0l4 2.5m3-2l4 2.5m-11.5 5l4.5 2.5m3-3l4 3m-4.5 .5l5-4`)),
  ]),
  path: spread((cells, each) => [
    solid("stone", outline(cells, 2.4, 1.5)),
    line(
      each(
        (x, y) =>
          box(x + 4.5, y + 4.5, 8.5, 6.5, 2) +
          box(x + 14.5, y + 4.5, 5, 6.5, 2) +
          box(x + 4.5, y + 13, 5, 6.5, 2) +
          box(x + 11, y + 13, 8.5, 6.5, 2),
      ),
      1,
      "timber",
    ),
  ]),
  road: spread((cells, each) => [
    solid("steel", outline(cells, 2.4, 1)),
    flat(
      "coal",
      each((x, y, cell) =>
        cells.includes(cell + 1) || cells.includes(cell - 1) || cells.length === 1
          ? box(x + 7, y + 11, 10, 2)
          : box(x + 11, y + 7, 2, 10),
      ),
    ),
  ]),
  puddle: spread((cells, each) => [
    solid(
      "water",
      cells.length > 1
        ? outline(cells, 3, 9)
        : each(
            (x, y) =>
              `M${x + 4} ${y + 11}c0-4 4-3.5 6-5s7-1.5 8 1.5 3.5 3 2.5 6.5-4.5 2-6.5 4-6 1.5-7-1.5-3-2.5-3-5.5z`,
          ),
    ),
    line(each((x, y) => oval(x + 12.3, y + 12, 4, 2.2) + oval(x + 12.3, y + 12, 0.9, 0.3))),
  ]),
  mud: spread((cells, each) => [
    solid("timber", cells.length > 1 ? outline(cells, 3, 9) : each((x, y) => scalloped(x + 12, y + 12, 7.4, 7, 0.85))),
    line(each((x, y) => oval(x + 9.3, y + 10.5, 1.7, 1.1) + oval(x + 14.8, y + 14, 2, 1.3) + oval(x + 15, y + 9, 0.6))),
  ]),
  ice: spread((cells, each) => [
    solid("sky", outline(cells, 2.8, 4)),
    line(each((x, y) => `M${x + 6} ${y + 11}l5-5m-4.5 8.5l8-8m-1.5 11.5l5-5`)),
  ]),
  sand: spread((cells, each) => [
    solid("wood", outline(cells, 2.8, 6)),
    line(
      each(
        (x, y) =>
          `M${x + 7} ${y + 8}h.1m3-1.5h.1m0 3.5h.1m5-2.5h.1m2.5 3h.1m-4 2h.1m-6.5 1.5h.1m2.5 3h.1m4-.5h.1m3-1h.1`,
      ),
      1.4,
    ),
  ]),
  pond: spread((cells, each) => [
    solid("stone", outline(cells, 2.8, 10)),
    solid("water", outline(cells, 4.4, 8.5)),
    line(each((x, y) => ripple(x + 7.5, y + 10) + ripple(x + 10.5, y + 14.5))),
  ]),
  "flower-bed": spread((cells, each) => {
    const blooms = (draw: (x: number, y: number) => string): string =>
      each((x, y) => draw(x + 8.2, y + 8.6) + draw(x + 16, y + 9.4) + draw(x + 11.6, y + 15.8));
    return [
      solid("pine", outline(cells, 3, 4)),
      solid(
        "pink",
        blooms((x, y) => scalloped(x, y, 2.4, 5)),
      ),
      solid(
        "gold",
        blooms((x, y) => oval(x, y, 0.9)),
      ),
    ];
  }),
  table: spread((cells, each) => [
    solid("oak", outline(cells, 3.2, 3)),
    solid(
      "white",
      each((x, y) => oval(x + 12, y + 12, 3.5)),
    ),
    line(each((x, y) => oval(x + 12, y + 12, 1.9))),
    line(
      each(
        (x, y) => `M${x + 6.3} ${y + 8.5}v7m-1.2-7v2q1.2 1.4 2.4 0v-2M${x + 17.4} ${y + 15.5}v-7q1.6 1.5 .8 3.8h-.8`,
      ),
      1,
      "white",
    ),
  ]),
  counter: spread((cells, each) => [
    solid("timber", outline(cells, 3.2, 1)),
    solid("steel", outline(cells, 5, 0.5)),
    solid(
      "gold",
      each((x, y, cell) =>
        cell === cells[0] ? `M${x + 8} ${y + 14.5}a4 4.5 0 0 1 8 0zm-.8 0h9.6v1.5h-9.6zm4.8-4.5v-1.5m-1.2 0h2.4` : "",
      ),
    ),
    solid(
      "white",
      each((x, y, cell) => (cell === cells[0] ? "" : box(x + 7.5, y + 8.5, 4.5, 7) + box(x + 12, y + 8.5, 4.5, 7))),
    ),
  ]),
} satisfies Record<string, Sketch>;
