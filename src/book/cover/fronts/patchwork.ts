import { mix } from "../../../base/colour.ts";
import { layered, placed } from "../../../draw/frame.ts";
import { cross, query, tick } from "../art/icons.ts";
import { USUAL_MOTIFS, motifArt, motifAt } from "../art/motifs.ts";
import { between, block, times } from "../art/shapes.ts";
import { PAPER, brightOn, inkOn } from "../palette.ts";
import { OVER, SERIF, WIDTH, foot, footHeight, ground, heading, seal, type Canvas, type Front } from "./parts.ts";

const ACROSS = 4;
const [MARGIN, GAP] = [26, 10];
const PITCH = (WIDTH - 2 * MARGIN + GAP) / ACROSS;
/** Each row's squares: a motif, a tick, a cross, a query, or the seal's place. */
const ROWS = ["mxms", "ymmm", "mm?m"];

/** The motifs in the squares of a grid, among its ticks and crosses. */
export function patchworkFront(canvas: Canvas): Front {
  const { height, words, palette, random, measurer, motifs = USUAL_MOTIFS } = canvas;
  const { main, deep, accent, second } = palette;
  const floor = height - footHeight(words);
  const rows = Math.max(1, Math.min(ROWS.length, Math.floor((floor - 270) / PITCH)));
  const [top, side] = [floor - rows * PITCH - 10, PITCH - GAP];
  const tints = [mix(accent, PAPER, 0.35), mix(second, PAPER, 0.62), mix(main, PAPER, 0.68)];
  const marks = { x: cross, y: tick, "?": query };
  const signs = ROWS.slice(0, rows).join("");
  const squares = times(signs.length, (index) => {
    const sign = signs[index] === "s" && !words.badge ? "y" : signs[index];
    const nth = signs.slice(0, index).split("m").length - 1;
    const fill = sign === "m" ? tints[nth % tints.length] : sign === "x" ? second : main;
    const art =
      sign === "m"
        ? placed(motifArt(motifAt(motifs, nth), side * 0.76, measurer), 0, 0, 1, between(random, -7, 7))
        : sign === "s"
          ? placed(seal(canvas, accent), 0, 0, 0.9, 8)
          : placed(marks[sign as keyof typeof marks](inkOn(fill, palette)), 0, 0, 0.86);
    const [x, y] = [MARGIN + (index % ACROSS) * PITCH, top + Math.floor(index / ACROSS) * PITCH];
    return placed([block(-side / 2, -side / 2, side, side, fill, 14), art], x + side / 2, y + side / 2);
  });
  const ink = inkOn(main, palette);
  const drawing = layered(
    ground(height, main),
    block(-OVER, top - 20, WIDTH + 2 * OVER, height, deep),
    block(-OVER, top - 26, WIDTH + 2 * OVER, 7, brightOn(deep, palette)),
    foot(canvas, deep),
    ...squares,
    heading(
      canvas,
      { x: 40, y: 40, width: WIDTH - 80, height: top - 88 },
      {
        face: SERIF,
        colour: ink,
        last: inkOn(main, palette, accent),
        shadow: ink === PAPER ? deep : PAPER,
        under: ink,
      },
    ),
  );
  return { ...drawing, ground: main };
}
