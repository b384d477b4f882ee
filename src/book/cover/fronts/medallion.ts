import { mix } from "../../../base/colour.ts";
import { layered, placed, type Layer } from "../../../draw/frame.ts";
import { cross, pencil, sparkle, tick } from "../art/icons.ts";
import { USUAL_MOTIFS, motifArt, roundel } from "../art/motifs.ts";
import { between, block, disc, polar, stroke, svg, times } from "../art/shapes.ts";
import { rays } from "../art/stripes.ts";
import { PAPER, brightOn, inkOn, type Palette } from "../palette.ts";
import { SERIF, WIDTH, foot, footHeight, ground, heading, seal, type Canvas, type Front } from "./parts.ts";

const [RADIUS, SCENE_HEIGHT] = [158, 440];
/** Where the lesser motifs stand: the turn round the medallion, the distance from its middle, and their radius. */
const ORBIT = [
  [0.585, 232, 54],
  [0.025, 230, 50],
  [0.492, 234, 43],
  [0.665, 222, 35],
  [0.81, 208, 30],
] as const;
/** A grid's marks so far, by rows. They agree with one answer. */
const MARKS = ["nyn", "yn.", "n.."];
const CELL = 40;

/** A scrap of a half-solved grid, around (0, 0). */
function scrap(palette: Palette, shadow: string): Layer {
  const [half, edge] = [1.5 * CELL, 1.5 * CELL + 10];
  const rules = times(4, (i) => svg`M${i * CELL - half} ${-half}V${half}M${-half} ${i * CELL - half}H${half}`);
  const marks = MARKS.flatMap((row, down) =>
    [...row].map((sign, across) => {
      const mark = sign === "y" ? tick(inkOn(PAPER, palette, palette.main)) : cross(palette.deep);
      return sign === "." ? [] : placed(mark, (across - 1) * CELL, (down - 1) * CELL, sign === "y" ? 0.36 : 0.28);
    }),
  );
  return [
    block(5 - edge, 6 - edge, 2 * edge, 2 * edge, shadow, 8),
    block(-edge, -edge, 2 * edge, 2 * edge, PAPER, 8),
    stroke(rules.join(""), palette.deep, 2.6),
    marks,
  ];
}

/** The first motif, large, with the others round it. In a book of cases it is seen through a magnifying glass. */
export function medallionFront(canvas: Canvas): Front {
  const { height, words, palette, random, measurer, motifs = USUAL_MOTIFS, ofCases } = canvas;
  const { main, deep, accent, second } = palette;
  const floor = height - footHeight(words);
  const scale = Math.min(1, (floor - Math.max(190, floor * 0.42)) / SCENE_HEIGHT);
  const top = floor - SCENE_HEIGHT * scale - 6;
  const middle = top + (SCENE_HEIGHT / 2 + 8) * scale;
  // Yellow and orange turn to mud when they are darkened.
  const pale = inkOn(main, palette) !== PAPER;
  const back = pale ? main : mix(main, deep, ofCases ? 0.45 : 0.12);
  const [shadow, ink] = [mix(back, deep, 0.55), inkOn(back, palette)];
  const [hero, ...others] = motifs;
  const rim = ofCases
    ? [stroke("M110 110L196 178", deep, 50), stroke("M138 132L196 178", accent, 34), disc(0, 0, RADIUS + 20, deep)]
    : times(28, (i) => disc(...polar(RADIUS + 8, i / 28), 19, accent));
  const lesser = others.slice(0, ORBIT.length).map((name, i) => {
    const [turn, distance, radius] = ORBIT[i];
    const button = [
      disc(3, 5, radius + 4, shadow),
      disc(0, 0, radius + 4, accent),
      roundel(name, radius, PAPER, measurer),
    ];
    return placed(button, ...polar(distance, turn), 1, between(random, -12, 12));
  });
  const glints = times(12, (i) => {
    const [x, y] = [between(random, 12, 28), 20 + (Math.floor(i / 2) + between(random, 0, 0.6)) * (top / 6)];
    return placed(
      sparkle(i % 3 ? mix(back, PAPER, 0.6) : accent),
      i % 2 ? x : WIDTH - x,
      y,
      between(random, 0.1, 0.24),
    );
  });
  const scene = [
    disc(6, 9, RADIUS + 22, shadow),
    rim,
    disc(0, 0, RADIUS + 13, accent),
    disc(0, 0, RADIUS, deep),
    disc(0, 0, RADIUS - 5, mix(PAPER, ofCases ? second : accent, 0.2)),
    motifArt(hero, RADIUS * 1.5, measurer),
    lesser,
    placed(scrap(palette, shadow), -186, 134, 0.92, -9),
    ofCases ? [] : placed(pencil(second, palette), 52, 192, 0.58, -22),
  ];
  const bright = pale ? ink : brightOn(back, palette);
  const drawing = layered(
    ground(height, back),
    placed(rays(20, 1200, mix(back, PAPER, 0.07), random()), WIDTH / 2, middle),
    glints,
    foot(canvas, deep),
    placed(scene, WIDTH / 2, middle, scale),
    heading(
      canvas,
      { x: 44, y: 40, width: WIDTH - 88, height: top - 62 },
      { face: SERIF, colour: ink, last: inkOn(back, palette, accent, bright), shadow: pale ? PAPER : deep, under: ink },
    ),
    placed(seal(canvas, second), WIDTH / 2 + 206 * Math.max(scale, 0.9), top + 100 * scale, 0.92, 9),
  );
  return { ...drawing, ground: back };
}
