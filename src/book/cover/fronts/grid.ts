import { mix } from "../../../base/colour.ts";
import { layered, placed } from "../../../draw/frame.ts";
import { pencil } from "../art/icons.ts";
import { between, polygon, coverShape, stroke, svg, times } from "../art/shapes.ts";
import { staircase } from "../art/staircase.ts";
import { PAPER, inkOn } from "../palette.ts";
import { HEAVY, OVER, WIDTH, foot, footHeight, ground, heading, seal, type Canvas, type Front } from "./parts.ts";

/** Poster capitals over a half-solved grid and its pencil. */
export function gridFront(canvas: Canvas): Front {
  const { height, words, palette, random } = canvas;
  const { main, deep, accent, second } = palette;
  const floor = height - footHeight(words);
  const top = floor * 0.44;
  const scale = Math.min(0.96, (floor - top - 62) / 420);
  const squares = times(32, (i) => svg`M${i * 30} ${top - 60}V${floor}M${-OVER} ${top - 60 + i * 30}H${WIDTH + OVER}`);
  const sheet = [
    staircase(palette, random, mix(main, deep, 0.5)),
    placed(pencil(accent, palette), 205, 385, 0.95, -24),
  ];
  const edge = (x: number): number => top + 4 - ((x - WIDTH / 2) * 3) / 32;
  const page = polygon([
    [-OVER, -OVER],
    [WIDTH + OVER, -OVER],
    [WIDTH + OVER, edge(WIDTH + OVER)],
    [-OVER, edge(-OVER)],
  ]);
  const style = { face: HEAVY, colour: deep, last: inkOn(PAPER, palette, main, accent), under: deep };
  const drawing = layered(
    ground(height, main),
    stroke(squares.join(""), mix(main, PAPER, 0.2), 1.5),
    coverShape(page, PAPER),
    stroke(svg`M${-OVER} ${edge(-OVER)}L${WIDTH + OVER} ${edge(WIDTH + OVER)}`, deep, 7),
    foot(canvas, deep),
    placed(sheet, 26 + (0.96 - scale) * 150, top + 38, scale, between(random, -7, -5)),
    heading(canvas, { x: 40, y: 42, width: WIDTH - 80, height: top - 76 }, { ...style, align: "left", capitals: true }),
    placed(seal(canvas, second), 514, top + 60, 0.96, 8),
  );
  return { ...drawing, ground: main };
}
