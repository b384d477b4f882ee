// Puts each thing on its cells. What blocks stands on a shaded tile, and what can be stood on is pale.
import { hasWall, neighbourOf } from "../../../puzzle/plan/floor.ts";
import { WAYS, columnOf, rowOf, type Cell, type Floor, type Way } from "../../../puzzle/plan/model.ts";
import { layered, placed, type Art, type Drawing, type Layer } from "../../frame.ts";
import type { Rect } from "../../geometry.ts";
import { shadeOf } from "../ground.ts";
import { UNIT, outlineOfCells, roundedBox } from "../shapes.ts";
import { centredText, type PlanPen } from "../style.ts";
import { SKETCHES, type ThingLikeness } from "./catalogue.ts";
import { inkedStrokes, solid, type Sketch, type Stroke } from "./sketch.ts";

/** A thing that covers cells, with the fill of the floor under it. */
export interface PlacedThing {
  readonly cells: readonly Cell[];
  readonly blocks: boolean;
  readonly likeness: ThingLikeness;
  readonly floorFill: string;
  /** Only its tile is drawn, if it has one. */
  readonly bare?: boolean;
}

const TABLES = ["table", "desk", "counter", "piano", "computer", "easel"];
const SEATS = ["chair", "stool"];

const isOneOf = ({ likeness }: PlacedThing, drawings: readonly string[]): boolean =>
  "drawing" in likeness && drawings.includes(likeness.drawing);

const sketchOf = ({ likeness }: PlacedThing): Sketch | undefined =>
  "drawing" in likeness ? SKETCHES.get(likeness.drawing) : undefined;

/** Other things may stand on it. */
export const liesFlat = (piece: PlacedThing): boolean => !piece.blocks && sketchOf(piece)?.lies === "spread";

function boundsOf(cells: readonly Cell[]): Rect {
  const [xs, ys] = [cells.map(columnOf), cells.map(rowOf)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

/** Where its back or its head goes. */
function backOf(
  lies: Sketch["lies"],
  cells: readonly Cell[],
  floor: Floor,
  pieces: readonly PlacedThing[],
  own: PlacedThing,
): Way {
  const { width, height } = boundsOf(cells);
  const ways = WAYS.filter((_, i) => width === height || (i % 2 === 0) === (width > height === (lies !== "head")));
  // A seat faces a table, and a desk or a piano faces its seat.
  const faces = pieces.flatMap((other) =>
    (lies === "seat" ? isOneOf(other, TABLES) : isOneOf(own, TABLES) && isOneOf(other, SEATS)) ? other.cells : [],
  );
  const merit = (way: Way): number => {
    const front = WAYS[(WAYS.indexOf(way) + 2) % 4];
    const count = (test: (cell: Cell) => boolean): number => cells.filter(test).length;
    const faced = count((cell) => faces.includes(neighbourOf(floor, cell, front) ?? -1));
    return 8 * faced + 2 * count((cell) => hasWall(floor, cell, way)) - count((cell) => hasWall(floor, cell, front));
  };
  return ways.reduce((best, way) => (merit(way) > merit(best) ? way : best));
}

/** Says where the back or the head of a drawing goes, on some of a piece's cells. */
type Turner = (lies: Sketch["lies"], cells: readonly Cell[]) => Way;

/** Lines keep their least width in a drawing that is made smaller by `zoom`. */
const inked = (strokes: readonly Stroke[], { blocks }: PlacedThing, pen: PlanPen, zoom = 1): Layer =>
  inkedStrokes(strokes, pen.colour, blocks, Math.ceil((pen.thin / Math.min(zoom, 1)) * 100) / 100);

/** The gallery's pictures are black in one ink, which is too strong for what can be stood on. */
const greyed = (art: Art): Art =>
  art.kind === "group"
    ? { ...art, stamp: undefined, art: art.art.map(greyed) }
    : art.kind === "shape" && art.ink.fill === "#000000"
      ? { ...art, ink: { ...art.ink, fill: "#8c8c8c", stroke: art.ink.stroke && "#8c8c8c" } }
      : art;

/** A piece's likeness on a rectangle of cells, about the origin. */
function drawLikeness(piece: PlacedThing, cells: readonly Cell[], zoom: number, pen: PlanPen, turned: Turner): Layer {
  const { likeness, blocks } = piece;
  const side = pen.cell * zoom;
  if ("picture" in likeness) {
    const rect = { x: -0.36 * side, y: -0.36 * side, width: 0.72 * side, height: 0.72 * side };
    const picture = layered(pen.pictures.draw(likeness.picture, rect));
    return blocks || pen.colour ? picture : { ...picture, art: picture.art.map(greyed) };
  }
  const centred = (strokes: readonly Stroke[], width = UNIT, height = UNIT, angle = 0): Layer =>
    placed(placed(inked(strokes, piece, pen, zoom), -width / 2, -height / 2), 0, 0, pen.scale * zoom, angle);
  if ("letters" in likeness) {
    const size = Math.max(pen.type.size, Math.min(side * 0.42, (side * 0.55) / pen.widthOf(likeness.letters, 1)));
    const text = centredText(pen, [likeness.letters], 0, 0, { size, colour: blocks ? pen.type.colour : "#666" });
    return [blocks ? centred([solid("white", roundedBox(4.5, 4.5, 15, 15))]) : [], text];
  }
  const [sketch, bounds] = [sketchOf(piece)!, boundsOf(cells)];
  const [width, height] = [bounds.width, bounds.height].map(
    (count) => (UNIT * count) / Math.min(bounds.width, bounds.height),
  );
  if (sketch.lies === "upright") return centred(sketch.strokes);
  if (sketch.lies === "front") return centred(sketch.draw(width, height), width, height);
  if (sketch.lies === "spread") return [];
  const [length, turns] = [
    Math.max(width, height),
    WAYS.indexOf(turned(sketch.lies, cells)) + Number(sketch.lies === "head"),
  ];
  return centred(sketch.draw(length), length, UNIT, 90 * (turns % 4));
}

/** Things that share a cell stand on its diagonal: this one at `place`, of so many `sharers`. */
export function drawPiece(
  piece: PlacedThing,
  pen: PlanPen,
  turned: Turner,
  [place, sharers] = [0, 1],
): { under: Layer; over: Layer } {
  const { cells, blocks } = piece;
  const sketch = sketchOf(piece);
  const tile: Layer = {
    kind: "shape",
    path: outlineOfCells(cells, 1, 2),
    ink: { fill: shadeOf(piece.floorFill, pen) },
  };
  const pad = inked([solid("white", outlineOfCells(cells, 2.6, 3))], piece, pen);
  const scaled = (layer: Layer): Drawing => placed(layer, 0, 0, pen.scale);
  if (piece.bare) return { under: scaled(blocks ? tile : []), over: [] };
  if (sketch?.lies === "spread")
    return { under: scaled([blocks ? tile : [], inked(sketch.draw(cells), piece, pen)]), over: [] };

  const bounds = boundsOf(cells);
  const [short, long] = [bounds.width, bounds.height].sort((a, b) => a - b);
  const stretches = sketch !== undefined && sketch.lies !== "upright";
  // One drawing fills a rectangle. On another shape it is repeated, and the tile or the outline shows that it is one thing.
  const whole = short * long === cells.length && (stretches || (long <= 2 * short && !("letters" in piece.likeness)));
  const shift = sharers > 1 ? (place / (sharers - 1) - 0.5) * 0.42 : 0;
  const over = (whole ? [cells] : cells.map((cell) => [cell])).map((part) => {
    const { x, y, width, height } = boundsOf(part);
    const drawn = drawLikeness(piece, part, Math.min(width, height) / sharers ** 0.75, pen, turned);
    return placed(drawn, (x + width / 2 + shift) * pen.cell, (y + height / 2 + shift) * pen.cell);
  });
  const padded = !sketch || (cells.length > 1 && !(whole && stretches));
  return { under: scaled(blocks ? tile : padded ? pad : []), over };
}

/** In the frame's units. The lines between cells run over what can be stood on, so that its cells can be counted. */
export function drawPieces(pieces: readonly PlacedThing[], floor: Floor, cellLines: Layer, pen: PlanPen): Drawing {
  const raised = pieces.filter((piece) => sketchOf(piece)?.lies !== "spread");
  const order = (piece: PlacedThing): number => Number(!liesFlat(piece)) - piece.cells.length / 200;
  const drawn = pieces
    .toSorted((a, b) => order(a) - order(b))
    .map((piece) => {
      const sharing = piece.cells.length > 1 ? [] : raised.filter(({ cells }) => cells.includes(piece.cells[0]));
      const share: [number, number] = sharing.includes(piece) ? [sharing.indexOf(piece), sharing.length] : [0, 1];
      return { ...piece, ...drawPiece(piece, pen, (lies, cells) => backOf(lies, cells, floor, pieces, piece), share) };
    });
  const [open, blocking] = [false, true].map((kind) => drawn.filter(({ blocks }) => blocks === kind));
  const both = (some: typeof drawn): Layer => [some.map(({ under }) => under), some.map(({ over }) => over)];
  return layered(both(open), cellLines, both(blocking));
}
