// Floor plans on a cover. The plan is one of the book's own, with nobody on it, so it gives nothing away.
import { contrast, mix } from "../../base/colour.ts";
import { layered, placed, type Layer } from "../../draw/frame.ts";
import type { Measurer } from "../../draw/measurer.ts";
import { fitted } from "../../draw/pictures/gallery.ts";
import { drawPlan, planGeometry } from "../../draw/plan/plan.ts";
import { portraitNamed } from "../../puzzle/plan/portrait.ts";
import type { StoredPlan } from "../../puzzle/plan/stored.ts";
import { pencil, query } from "../cover/art/icons.ts";
import { block, disc, stroke, svg, times } from "../cover/art/shapes.ts";
import {
  BOLD,
  LEAST,
  OVER,
  SERIF,
  WIDTH,
  foot,
  footHeight,
  ground,
  heading,
  seal,
  type Canvas,
  type Front,
} from "../cover/fronts/parts.ts";
import { PAPER, brightOn, type Palette } from "../cover/palette.ts";
import { sidesOfPlan } from "./picture.ts";
import { personCards } from "./cast.ts";

/** The side of the sheet, and of a portrait, in the scene's own units. */
const [SHEET, FACE] = [380, 92];
/** The scene's width and height. Its middle is at (0, 0). */
const SCENE = { width: 560, height: 450 };
/** Where each portrait is pinned, and how it leans. */
const PINS = [
  [-222, -128, -8],
  [226, -30, 7],
  [-226, 12, 5],
  [218, 116, -6],
  [-208, 152, -5],
] as const;

/** A user's own pictures are left out: a cover is drawn before they are read. */
const portraitsIn = (puzzle: StoredPlan): string[] =>
  personCards(puzzle).cards.flatMap(({ picture = "", isVictim }) =>
    portraitNamed(picture) && !isVictim ? picture : [],
  );

/** One with faces to show and plenty of furniture, whose cells are still large on a cover. */
function showpieceOf(puzzles: readonly StoredPlan[]): StoredPlan {
  const merit = (puzzle: StoredPlan): number => {
    const { columns, rows } = sidesOfPlan(puzzle.plan);
    const kinds = new Set(puzzle.plan.things.map(({ name }) => name)).size;
    return 10 * Math.min(portraitsIn(puzzle).length, PINS.length) - 8 * Math.abs(Math.max(columns, rows) - 6) + kinds;
  };
  return puzzles.reduce((best, next) => (merit(next) > merit(best) ? next : best));
}

/** A plan on a sheet, with the suspects pinned round it. `least` is the smallest type, in the scene's units. */
function sceneOf(
  puzzles: readonly StoredPlan[],
  palette: Palette,
  shadow: string,
  least: number,
  measurer: Measurer,
): Layer {
  const puzzle = showpieceOf(puzzles);
  const { columns, rows } = sidesOfPlan(puzzle.plan);
  const type = { face: BOLD, size: Math.max(13, least) };
  const style = {
    cell: (SHEET - 66) / Math.max(columns, rows),
    colour: true,
    coordinates: false,
    upright: true,
    type,
    measurer,
  };
  // The sheet has no room for a key to the areas.
  const plan = drawPlan(puzzle.plan, {
    ...style,
    names: !planGeometry(puzzle.plan, style).labels.some(({ keyed }) => keyed),
  });
  const sheet = [
    block(-SHEET / 2 + 8, -SHEET / 2 + 9, SHEET, SHEET, shadow, 6),
    block(-SHEET / 2, -SHEET / 2, SHEET, SHEET, PAPER, 6),
    placed(plan, -plan.width / 2, -plan.height / 2),
  ];
  const faces = portraitsIn(puzzle);
  const photos = PINS.slice(0, Math.max(3, faces.length)).map(([x, y, angle], index) => {
    const [edge, frame] = [FACE / 2 + 7, { x: -FACE / 2, y: -FACE / 2, width: FACE, height: FACE }];
    const face = faces[index]
      ? fitted(measurer.gallery.artwork(faces[index], true), frame)
      : placed(query(palette.deep), 0, 0, 0.7);
    const photo = [
      block(-edge + 4, -edge + 5, 2 * edge, 2 * edge + 12, shadow, 3),
      block(-edge, -edge, 2 * edge, 2 * edge + 12, "#fff", 3),
      block(
        frame.x,
        frame.y,
        FACE,
        FACE,
        mix([palette.accent, palette.second, palette.main][index % 3], "#ffffff", 0.55),
      ),
      face,
      disc(0, -edge, 7, palette.deep),
      disc(0, -edge, 5, palette.accent),
    ];
    return placed(photo, x, y, 1, angle);
  });
  return [placed(sheet, 0, 0, 1, -3), photos, placed(pencil(palette.accent, palette), -40, 216, 0.72, -9)];
}

/** The scene on a drawing board's squared paper, under the title. */
export function planFront(canvas: Canvas, puzzles: readonly StoredPlan[]): Front {
  const { height, words, palette, measurer } = canvas;
  const { main, deep, accent } = palette;
  const floor = height - footHeight(words);
  const scale = Math.min(1, (floor - 190) / SCENE.height);
  const top = floor - SCENE.height * scale - 12;
  // Yellow and orange turn to mud when they are darkened.
  const board = contrast(main, PAPER) < 3 ? mix(deep, PAPER, 0.08) : mix(deep, main, 0.22);
  const rules = times(42, (i) => svg`M${i * 30 - 150} ${-OVER}V${floor}M${-OVER} ${floor - i * 30}H${WIDTH + OVER}`);
  const bright = brightOn(board, palette);
  const drawing = layered(
    ground(height, board),
    stroke(rules.join(""), mix(board, PAPER, 0.09), 1.5),
    block(-OVER, top + 120 * scale, WIDTH + 2 * OVER, height, main),
    foot(canvas, deep),
    placed(
      sceneOf(puzzles, palette, mix(deep, "#000000", 0.3), LEAST / scale, measurer),
      WIDTH / 2,
      top + (SCENE.height * scale) / 2,
      scale,
    ),
    heading(
      canvas,
      { x: 40, y: 40, width: WIDTH - 80, height: top - 48 },
      { face: SERIF, colour: PAPER, last: bright, shadow: deep, under: PAPER },
    ),
    placed(seal(canvas, accent), WIDTH / 2 + 210 * Math.max(scale, 0.9), top + 66 * scale, 0.86, 9),
  );
  return { ...drawing, ground: board };
}

/** For the right half of a social card. */
export const planMotif = (puzzles: readonly StoredPlan[], palette: Palette, measurer: Measurer): Layer =>
  placed(sceneOf(puzzles, palette, mix(palette.main, palette.deep, 0.55), 0, measurer), 930, 270, 0.9);
