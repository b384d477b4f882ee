// A floor plan as a frame. The one drawing serves paper, exports, covers and the screen.
import { cellsOf } from "../../puzzle/plan/floor.ts";
import { columnName, columnOf, rowOf, type Cell, type Floor } from "../../puzzle/plan/model.ts";
import { floorOf, type NamedFloor } from "../../puzzle/plan/stored.ts";
import { layered, placed, placedText, type Frame, type Layer, type Text } from "../frame.ts";
import type { Rect } from "../geometry.ts";
import { filled, lineOf, wrap } from "../wrap.ts";
import { drawGround, areaGrounds, type Ground } from "./ground.ts";
import { drawHighlights, drawOverlay, type PlanOverlay } from "./marks.ts";
import { SOLID, areaLabels, areaTitle, sharedArea, type AreaLabel, type Obstacle } from "./names.ts";
import { roundedBox } from "./shapes.ts";
import { centredText, penOf, type PlanPen, type PlanStyle } from "./style.ts";
import { kindKeyOf, likenessesOf } from "./things/catalogue.ts";
import { drawPieces, liesFlat, type PlacedThing } from "./things/furnish.ts";
import { drawFitting, drawWalls, extentOfFitting, fittingsOf, type Fitting } from "./walls.ts";

/** A plan's frame, and where its cells are in it. */
export interface PlanGeometry {
  readonly width: number;
  readonly height: number;
  readonly cell: number;
  /** All the cells together. */
  readonly cells: Rect;
  /** Where the areas' names are. */
  readonly labels: readonly AreaLabel[];
}

export const rectOfCell = ({ cell: side, cells }: Pick<PlanGeometry, "cell" | "cells">, cell: Cell): Rect => ({
  x: cells.x + columnOf(cell) * side,
  y: cells.y + rowOf(cell) * side,
  width: side,
  height: side,
});

const KEY_LEADING = 1.3;

/** All that decides where things go. */
interface Arrangement {
  readonly floor: Floor;
  readonly pen: PlanPen;
  readonly grounds: readonly Ground[];
  readonly pieces: readonly PlacedThing[];
  readonly fittings: readonly Fitting[];
  /** From the corner of the cells. */
  readonly labels: readonly AreaLabel[];
  /** The lines under the plan that name its numbered areas. */
  readonly key: readonly string[];
  /** The room round the cells for walls and what is in them. */
  readonly edge: number;
  readonly geometry: PlanGeometry;
}

function arranged(
  plan: NamedFloor,
  style: PlanStyle,
  { people = [], crosses = [], candidates = [] }: PlanOverlay,
): Arrangement {
  const [floor, pen] = [floorOf(plan), penOf(style)];
  const { cell, scale, type } = pen;
  const likenesses = likenessesOf(plan.things, pen.pictures.names);
  const grounds = areaGrounds(floor, plan.outdoors ?? [], pen);
  const pieces = floor.things.flatMap((thing): PlacedThing[] => {
    const { cells, blocks = false, side } = thing;
    const floorFill = grounds[floor.areaAt[cells[0]]]?.fill ?? "#fff";
    return side ? [] : [{ cells, blocks, floorFill, bare: pen.small, likeness: likenesses.get(kindKeyOf(thing))! }];
  });
  const fittings = fittingsOf(floor, plan.things, likenesses).filter(
    ({ likeness }) => !pen.small || "drawing" in likeness,
  );
  const within = (at: Cell, inset: number, weight: number): Obstacle => {
    const [x, y] = [columnOf(at) + inset, rowOf(at) + inset].map((start) => start * cell);
    return { x, y, width: (1 - 2 * inset) * cell, height: (1 - 2 * inset) * cell, weight };
  };
  const obstacles = [
    ...pieces.flatMap((piece) =>
      piece.cells.flatMap((at) => [
        within(at, 0.04, liesFlat(piece) ? 5 : 8),
        within(at, liesFlat(piece) ? 0.42 : 0.2, SOLID),
      ]),
    ),
    ...fittings.map(extentOfFitting).map(({ x, y, width, height }) => {
      return { x: x * scale, y: y * scale, width: width * scale, height: height * scale, weight: SOLID };
    }),
    ...people.map((token) => within(token.cell, 0.08, SOLID)),
    ...[...crosses, ...candidates.map((each) => each.cell)].map((at) => within(at, 0.27, SOLID)),
  ];
  const labels = pen.names ? areaLabels(floor, obstacles, pen) : [];
  const hasLetters = fittings.some(({ likeness }) => "letters" in likeness);
  const edge = Math.max(4 * scale, hasLetters ? type.size : 0);
  const [width, height] = [floor.columns * cell, floor.rows * cell];
  const gutter = Math.max(pen.widthOf(String(floor.rows)), type.size * 0.6) + type.size * 0.25;
  const [x, y] = pen.coordinates ? [edge + Math.max(gutter, type.size * 1.3), edge + type.size * 1.2] : [edge, edge];
  const keyed = labels.filter((label) => label.keyed);
  const entries = keyed.flatMap(({ area, lines }) =>
    wrap(`(${lines[0]})\u00a0${areaTitle(floor.areas[area])}`, width, pen.widthOf),
  );
  const key =
    entries.length > 0
      ? filled(
          entries.map((entry) => `${entry} `),
          width,
          pen.widthOf,
        ).map(lineOf)
      : [];
  const geometry: PlanGeometry = {
    ...{ width: x + width + edge, height: y + height + edge + key.length * type.size * KEY_LEADING },
    ...{ cell, cells: { x, y, width, height } },
    labels: labels.map((label) => ({ ...label, x: x + label.x, y: y + label.y })),
  };
  return { floor, pen, grounds, pieces, fittings, labels, key, edge, geometry };
}

/** The same as `drawPlan` gives with no overlay, without the drawing. */
export const planGeometry = (plan: NamedFloor, style: PlanStyle): PlanGeometry => arranged(plan, style, {}).geometry;

function drawLabel({ x, y, width, height, lines, turned, keyed }: AreaLabel, fill: string, pen: PlanPen): Layer {
  const ink = keyed ? { fill: "#fff", stroke: pen.type.colour, width: pen.thin * pen.scale } : { fill };
  const plate = roundedBox(x, y, width, height, Math.min(width, height) * (keyed ? 0.5 : 0.2));
  const text = placedText(centredText(pen, lines, 0, 0), x + width / 2, y + height / 2, 1, turned ? -90 : 0);
  return [{ kind: "shape", path: plate, ink }, text];
}

/** Letters over the columns, numbers before the rows, and the north arrow in the corner between them. */
function drawCoordinates(rows: number, columns: number, edge: number, corner: Rect, pen: PlanPen): Layer {
  const { cell, type } = pen;
  const colour = pen.colour ? "#5d534b" : "#444";
  const [left, top] = [-(corner.x + edge) / 2, -edge - type.size * 0.6];
  const [x, tip, half] = [-corner.x + type.size * 0.38, top - type.size * 0.55, type.size * 0.36];
  const arrow = `M${x} ${tip}l${half} ${type.size * 1.1}l${-half} ${-half * 0.8}l${-half} ${half * 0.8}z`;
  return [
    Array.from({ length: columns }, (_, i) => centredText(pen, [columnName(i)], (i + 0.5) * cell, top, { colour })),
    Array.from({ length: rows }, (_, i) => centredText(pen, [String(i + 1)], left, (i + 0.5) * cell, { colour })),
    { kind: "shape", path: arrow, ink: { fill: type.colour } },
    centredText(pen, [pen.north], x + half + pen.widthOf(pen.north) / 2 + type.size * 0.08, top),
  ];
}

export function drawPlan(plan: NamedFloor, style: PlanStyle, overlay: PlanOverlay = {}): Frame & PlanGeometry {
  const { floor, pen, grounds, pieces, fittings, labels, key, edge, geometry } = arranged(plan, style, overlay);
  const { cells } = geometry;
  const isBusy = (cell: Cell): boolean =>
    pieces.some((piece) => piece.cells.includes(cell)) ||
    geometry.labels.some((label) => sharedArea(label, rectOfCell(geometry, cell)) > 1);
  const ground = drawGround(floor, grounds, new Set(cellsOf(floor).filter((cell) => pen.small || isBusy(cell))), pen);
  const highlights = drawHighlights(overlay.highlights ?? [], pen);
  const leading = pen.type.size * KEY_LEADING;
  const keyText: Text = {
    ...pen.type,
    lines: key,
    x: 0,
    y: cells.height + edge + pen.type.size,
    align: "left",
    room: cells.width + edge,
    leading,
  };
  const drawing = layered(
    placed(ground.floors, 0, 0, pen.scale),
    highlights.under,
    drawPieces(pieces, floor, placed(ground.lines, 0, 0, pen.scale), pen),
    highlights.over,
    placed(drawWalls(floor, grounds, fittings, pen), 0, 0, pen.scale),
    fittings.map((fitting) => drawFitting(fitting, pen)),
    labels.map((label) => drawLabel(label, grounds[label.area].fill, pen)),
    pen.coordinates ? drawCoordinates(floor.rows, floor.columns, edge, cells, pen) : [],
    drawOverlay(overlay, pen),
    key.length > 0 ? keyText : [],
  );
  return { ...geometry, ...placed(drawing, cells.x, cells.y) };
}
