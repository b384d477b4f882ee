// Walls, and the doors, windows and other things that are in them.
import {
  OUTSIDE,
  cellAt,
  cellNamed,
  columnOf,
  rowOf,
  type Cell,
  type Floor,
  type Way,
} from "../../puzzle/plan/model.ts";
import type { NamedThing } from "../../puzzle/plan/stored.ts";
import { layered, placed, type Art, type Drawing, type Ink } from "../frame.ts";
import { level, upright, type Rect } from "../geometry.ts";
import type { Ground } from "./ground.ts";
import { UNIT, oval, roundedBox as box } from "./shapes.ts";
import { centredText, type PlanPen } from "./style.ts";
import { kindKeyOf, type ThingLikeness } from "./things/catalogue.ts";

/** The north edge of a cell, or with `west` that one. The cell may be just beyond the plan. */
interface Edge {
  readonly row: number;
  readonly column: number;
  readonly west: boolean;
}

/** A thing on an edge. Where several share one, each has a part of its length. */
export interface Fitting extends Edge {
  readonly likeness: ThingLikeness;
  readonly from: number;
  readonly length: number;
  /** A door opens into the cell of the edge, or with -1 into the one before it. */
  readonly swing: 1 | -1;
  /** There is no room for it to open wide. */
  readonly cramped: boolean;
}

const edgeOf = (cell: Cell, side: Way): Edge => ({
  row: rowOf(cell) + Number(side === "south"),
  column: columnOf(cell) + Number(side === "east"),
  west: side === "west" || side === "east",
});

const keyOfEdge = ({ row, column, west }: Edge): number => cellAt(row, column) * 2 + Number(west);

/** The cells before and after an edge, where they are in an area. */
const cellsBeside = ({ rows, columns, areaAt }: Floor, { row, column, west }: Edge): (Cell | undefined)[] =>
  [west ? [row, column - 1] : [row - 1, column], [row, column]].map(([r, c]) =>
    r >= 0 && c >= 0 && r < rows && c < columns && areaAt[cellAt(r, c)] !== OUTSIDE ? cellAt(r, c) : undefined,
  );

const isDrawing = (likeness: ThingLikeness, ...names: string[]): boolean =>
  "drawing" in likeness && names.includes(likeness.drawing);
export const opens = (likeness: ThingLikeness): boolean => isDrawing(likeness, "door", "gate");

/** Each thing on an edge once, though a file may list it from both sides. A door opens where there is room. */
export function fittingsOf(
  floor: Floor,
  things: readonly NamedThing[],
  likenesses: ReadonlyMap<string, ThingLikeness>,
): Fitting[] {
  const edges = new Map<number, { edge: Edge; all: Set<ThingLikeness> }>();
  for (const thing of things)
    for (const edge of thing.side ? thing.cells.map((cell) => edgeOf(cellNamed(cell), thing.side!)) : []) {
      if (!edges.has(keyOfEdge(edge))) edges.set(keyOfEdge(edge), { edge, all: new Set() });
      edges.get(keyOfEdge(edge))!.all.add(likenesses.get(kindKeyOf(thing))!);
    }
  const taken = new Set(floor.things.flatMap(({ cells, side }) => (side ? [] : cells)));
  return [...edges.values()].flatMap(({ edge, all }) =>
    [...all].map((likeness, index) => {
      const [before, after] = cellsBeside(floor, edge);
      const room = (cell?: Cell): number => (cell === undefined ? 0 : taken.has(cell) ? 1 : 2);
      const [swing, into] = room(after) >= room(before) ? ([1, after] as const) : ([-1, before] as const);
      const cramped = room(into) < 2;
      if (opens(likeness) && into !== undefined) taken.add(into);
      return { ...edge, likeness, swing, cramped, from: (UNIT * index) / all.size, length: UNIT / all.size };
    }),
  );
}

/** The share of its edge that an opening takes. */
const OPENING = 0.6;

/** What a fitting covers, in a drawing's units. */
export function extentOfFitting({ row, column, west, likeness, from, length, swing, cramped }: Fitting): Rect {
  const reach = opens(likeness) ? length * OPENING * (cramped ? 0.5 : 1) : 0;
  const half = "letters" in likeness ? 5 : 2;
  const [start, across] = [from + (length * (1 - OPENING)) / 2, swing > 0 ? -half : -Math.max(reach, half)];
  const [long, deep] = [length * OPENING, half + Math.max(reach, half)];
  const [x, y] = [column * UNIT, row * UNIT];
  return west
    ? { x: x + across, y: y + start, width: deep, height: long }
    : { x: x + start, y: y + across, width: long, height: deep };
}

const shape = (path: string, ink: Ink): Art => ({ kind: "shape", path, ink });

/** A fitting on a level edge whose middle is at the origin. */
function fittingArt({ likeness, length, swing, cramped }: Fitting, { colour, thin, wall, type }: PlanPen): Art[] {
  const [half, dark] = [(length * OPENING) / 2, type.colour];
  const lined = (fill: string): Ink => ({ fill, stroke: dark, width: thin });
  const glass = lined(colour ? "#a8dcf7" : "#fff");
  if (isDrawing(likeness, "window"))
    return [shape(box(-half, -wall * 0.8, 2 * half, wall * 1.6), glass), shape(level(-half, 0, 2 * half), glass)];
  if (isDrawing(likeness, "porthole"))
    return [shape(oval(0, 0, 3.6), lined(colour ? "#f7cb45" : "#fff")), shape(oval(0, 0, 2.1), glass)];
  if (isDrawing(likeness, "painting"))
    return [
      shape(box(-4.5, -3.2, 9, 6.4), { ...lined(colour ? "#fff3d6" : "#fff"), width: thin * 1.6 }),
      shape("M-3.2 2l2.2-3.6 1.8 2.4 1-1 1.4 2.2z", { fill: colour ? "#3f9160" : dark }),
    ];
  if (!opens(likeness)) return [];
  const gate = isDrawing(likeness, "gate");
  const leaf = (hinge: number, radius: number): Art[] => {
    const tip = `M${hinge} ${radius * swing}`;
    const arc = `${tip}A${radius} ${radius} 0 0 ${Number(hinge * swing > 0)} ${hinge - Math.sign(hinge) * radius} 0`;
    return [
      shape(arc, { stroke: colour ? "#7d7168" : "#666", width: thin, dash: gate ? [1.4, 1.4] : undefined }),
      shape(`${tip}V0`, { stroke: dark, width: Math.max(thin, 1.1), cap: "round" }),
    ];
  };
  const posts = gate ? [shape(oval(-half, 0, 1.6) + oval(half, 0, 1.6), { fill: dark })] : [];
  return [...(cramped ? [...leaf(-half, half), ...leaf(half, half)] : leaf(-half, 2 * half)), ...posts];
}

/** In the frame's units, from the plan's corner. */
export function drawFitting(fitting: Fitting, pen: PlanPen): Drawing {
  const { row, column, west, likeness, from, length, swing } = fitting;
  const middle = from + length / 2;
  const [x, y] = [column * UNIT + (west ? 0 : middle), row * UNIT + (west ? middle : 0)].map((at) => at * pen.scale);
  // A quarter turn takes what opened south to the west.
  if (!("letters" in likeness))
    return placed(
      fittingArt({ ...fitting, swing: west ? (-swing as 1 | -1) : swing }, pen),
      x,
      y,
      pen.scale,
      west && !isDrawing(likeness, "painting") ? 90 : 0,
    );
  const [width, height] = [pen.widthOf(likeness.letters) + pen.type.size * 0.6, pen.type.size * 1.15];
  const ink = { fill: "#fff", stroke: pen.type.colour, width: pen.thin * pen.scale };
  return layered(
    shape(box(x - width / 2, y - height / 2, width, height, 1), ink),
    centredText(pen, [likeness.letters], x, y),
  );
}

/** A building's walls are heavy. Where open ground meets open ground, or the plan's edge, there is a lighter fence. */
export function drawWalls(floor: Floor, grounds: readonly Ground[], fittings: readonly Fitting[], pen: PlanPen): Art[] {
  const paths = { wall: "", fence: "", sill: "" };
  const posts = new Set<string>();
  for (let row = 0; row <= floor.rows; row++)
    for (let column = 0; column <= floor.columns; column++)
      for (const west of [false, true]) {
        const edge = { row, column, west };
        const areas = cellsBeside(floor, edge).map((cell) => (cell === undefined ? OUTSIDE : floor.areaAt[cell]));
        if (areas[0] === areas[1]) continue;
        const kind = areas.some((area) => area !== OUTSIDE && !grounds[area].outdoors) ? "wall" : "fence";
        const [x, y] = [column * UNIT, row * UNIT];
        const run = (from: number, to: number): string =>
          west ? upright(x, y + from, to - from) : level(x + from, y, to - from);
        // Square ends fill the corners, so each stretch stops that much short of an opening.
        const cap = kind === "wall" ? pen.wall / 2 : 0;
        let start = 0;
        for (const { likeness, from, length } of fittings.filter((each) => keyOfEdge(each) === keyOfEdge(edge))) {
          if (!opens(likeness)) continue;
          const [near, far] = [-1, 1].map((end) => from + (length * (1 + end * OPENING)) / 2);
          paths[kind] += run(start, near - cap);
          paths.sill += run(near, far);
          start = far + cap;
        }
        paths[kind] += run(start, UNIT);
        if (kind === "fence") posts.add(oval(x, y, 1.4)).add(west ? oval(x, y + UNIT, 1.4) : oval(x + UNIT, y, 1.4));
      }
  const fence = pen.colour ? "#5d4a36" : "#000";
  const parts: [string, Ink][] = [
    [paths.sill, { stroke: pen.colour ? "#7d7168" : "#666", width: pen.thin }],
    [paths.fence, { stroke: fence, width: pen.wall * 0.58 }],
    [[...posts].join(""), { fill: fence }],
    [paths.wall, { stroke: pen.type.colour, width: pen.wall, cap: "square" }],
  ];
  return parts.flatMap(([path, ink]) => (path ? shape(path, ink) : []));
}
