import { mix } from "../../../base/colour.ts";
import { layered, placed, type Layer } from "../../../draw/frame.ts";
import { markPath } from "../../../draw/staircase.ts";
import { starPath } from "../../children/levels.ts";
import { motifArt } from "../art/motifs.ts";
import { between, block, disc, polygon, coverShape, stroke, svg, times } from "../art/shapes.ts";
import { PAPER } from "../palette.ts";
import { HEAVY, OVER, WIDTH, foot, footHeight, ground, heading, seal, type Canvas, type Front } from "./parts.ts";

/** They fill the places that the book's motifs leave: two on the grass, three rows, three columns and one in the air. */
const USUAL = "lion panda cat-face dog-face frog balloon soccer-ball soft-ice-cream butterfly".split(" ");
/** The grid so far, by rows. Its marks agree with one answer. */
const MARKS = ["nyn", "yn.", "n.."];
const [GRASS, TICK, CROSS] = ["#58c25a", "#14874f", "#e5402f"];
const CELL = 80;

/** The motifs round a half-solved picture grid, under bunting. */
export function playroomFront(canvas: Canvas): Front {
  const { height, words, palette, random, measurer, motifs = [] } = canvas;
  const { main, deep, accent, second } = palette;
  const picture = (name: string, x: number, y: number, side: number): Layer =>
    placed(motifArt(name, side, measurer), x + side / 2, y + side / 2);
  // Six or seven motifs are enough for the grid, so they come again round it and no stranger joins them.
  const [left, right, ...cast] = [6, 7].includes(motifs.length)
    ? [...motifs, ...motifs]
    : new Set([...motifs, ...USUAL]);
  const floor = height - footHeight(words);
  const top = floor * 0.44;
  const flags = [accent, second, PAPER, GRASS];
  const bunting = times(12, (i) => {
    const x = i * 60 - 60;
    return coverShape(
      polygon([
        [x, -OVER],
        [x + 60, -OVER],
        [x + 60, 8],
        [x + 30, 52],
        [x, 8],
      ]),
      flags[i % 4],
    );
  });
  const confetti = times(14, (i) =>
    placed(
      coverShape(starPath(between(random, 16, 30)), mix(main, PAPER, 0.45)),
      (i % 2 ? 545 : 15) + between(random, 0, 25),
      70 + (i * floor) / 19,
    ),
  );
  const cells = MARKS.flatMap((row, down) =>
    [...row].flatMap((sign, across) => {
      const rect = { x: (across + 1) * CELL, y: (down + 1) * CELL, width: CELL, height: CELL };
      return sign === "."
        ? []
        : [stroke(markPath(rect, sign === "y"), sign === "y" ? TICK : CROSS, sign === "y" ? 12 : 9)];
    }),
  );
  const side = 4 * CELL;
  const board = layered(
    block(-14, -14, side + 28, side + 28, deep, 30),
    block(-7, -7, side + 14, side + 14, "#fff", 24),
    stroke(times(3, (i) => svg`M${(i + 1) * CELL} 4V${side - 4}M4 ${(i + 1) * CELL}H${side - 4}`).join(""), deep, 4),
    cast.slice(0, 3).map((name, i) => picture(name, 3, (i + 1) * CELL + 5, 70)),
    cast.slice(3, 6).map((name, i) => picture(name, (i + 1) * CELL + 6, 3, 68)),
    picture("glowing-star", 6, 4, 66),
    cells,
  );
  const scale = Math.min(1.05, (floor - top - 46) / (side + 28));
  const middle = (top + floor) / 2;
  const style = { face: HEAVY, colour: deep, last: CROSS, under: deep };
  const plate = { x: 44, y: 68, width: WIDTH - 88, height: top - 78 };
  const drawing = layered(
    ground(height, main),
    confetti,
    bunting,
    disc(110, floor + 250, 380, mix(GRASS, deep, 0.15)),
    disc(480, floor + 330, 430, GRASS),
    block(plate.x, plate.y + 8, plate.width, plate.height, deep, 44),
    block(plate.x, plate.y, plate.width, plate.height, PAPER, 44),
    heading(canvas, { x: plate.x + 28, y: plate.y + 22, width: plate.width - 56, height: plate.height - 42 }, style),
    placed(placed(board, -side / 2, -side / 2), 300, middle + 4, scale, -4),
    placed(picture(left, -70, -70, 140), 84, floor - 78, 1, -10),
    placed(picture(right, -64, -64, 128), 520, floor - 72, 1, 10),
    placed(picture(cast[6], -40, -40, 80), 72, top + 80, 1, -18),
    foot(canvas, deep),
    placed(seal(canvas, accent), 518, top + 84, 0.86, 10),
  );
  return { ...drawing, ground: main };
}
