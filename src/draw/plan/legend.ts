// What a plan's drawings stand for. A page or a screen lays the entries out as it has room.
import type { NamedFloor } from "../../puzzle/plan/stored.ts";
import { layered, placed, type Frame } from "../frame.ts";
import { level } from "../geometry.ts";
import { UNIT } from "./shapes.ts";
import { penOf, type PlanPen, type PlanStyle } from "./style.ts";
import { SKETCHES, kindKeyOf, likenessesOf, type ThingLikeness } from "./things/catalogue.ts";
import { drawPiece } from "./things/furnish.ts";
import { drawFitting, opens } from "./walls.ts";

export const LEGEND_GROUPS = ["open", "blocks", "edge"] as const;

export interface LegendEntry {
  readonly name: string;
  /** It can be stood on, it blocks, or it is in a wall. */
  readonly group: (typeof LEGEND_GROUPS)[number];
  /** It is 2 for a thing that is always long on this plan, and is known best so. */
  readonly span: 1 | 2;
  /** The thing in a square, or in two side by side. A side of under 16 is hard to read. */
  draw(side: number, span?: 1 | 2): Frame;
}

function inWall(likeness: ThingLikeness, pen: PlanPen): Frame {
  const stub = opens(likeness) ? 4.8 : UNIT / 2;
  const ink = { stroke: pen.type.colour, width: pen.wall };
  const wall = placed({ kind: "shape", path: level(0, 0, stub) + level(UNIT - stub, 0, stub), ink }, 0, 0, pen.scale);
  const fitting = drawFitting(
    { row: 0, column: 0, west: false, likeness, from: 0, length: UNIT, swing: -1, cramped: false },
    pen,
  );
  return { width: pen.cell, height: pen.cell, ...placed([wall, fitting], 0, pen.cell * (opens(likeness) ? 0.8 : 0.5)) };
}

function onFloor(likeness: ThingLikeness, blocks: boolean, span: number, pen: PlanPen): Frame {
  const piece = { cells: [0, 1].slice(0, span), blocks, likeness, floorFill: "#fff5dc" };
  const { under, over } = drawPiece(piece, pen, () =>
    "drawing" in likeness && SKETCHES.get(likeness.drawing)!.lies === "head" ? "west" : "north",
  );
  return { width: pen.cell * span, height: pen.cell, ...layered(under, over) };
}

/** Each kind of thing once, by group and then in the order of the file. */
export function legendOf({ things }: Pick<NamedFloor, "things">, style: Omit<PlanStyle, "cell">): LegendEntry[] {
  const likenesses = likenessesOf(things, penOf({ ...style, cell: UNIT }).pictures.names);
  const entries = new Map<string, LegendEntry>();
  for (const thing of things) {
    const [likeness, group] = [
      likenesses.get(kindKeyOf(thing))!,
      thing.side ? "edge" : thing.blocks ? "blocks" : "open",
    ] as const;
    const draw = (side: number, span = 1): Frame => {
      const pen = penOf({ ...style, cell: side });
      return group === "edge" ? inWall(likeness, pen) : onFloor(likeness, group === "blocks", span, pen);
    };
    const stretches = "drawing" in likeness && !thing.side && SKETCHES.get(likeness.drawing)!.lies !== "upright";
    const long = things.every(({ name, cells }) => name !== thing.name || cells.length > 1);
    entries.set(`${group} ${thing.name}`, { name: thing.name, group, span: stretches && long ? 2 : 1, draw });
  }
  return LEGEND_GROUPS.flatMap((group) => [...entries.values()].filter((entry) => entry.group === group));
}

/** The gallery's pictures that a plan's things need. */
export const picturesOfThings = (
  { things }: Pick<NamedFloor, "things">,
  builtIn: () => ReadonlySet<string>,
): string[] =>
  [...likenessesOf(things, builtIn).values()].flatMap((likeness) => ("picture" in likeness ? likeness.picture : []));
