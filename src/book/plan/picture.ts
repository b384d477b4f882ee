// A floor plan's drawing as a box on a page.
import { kept } from "../../base/maps.ts";
import { legendOf, type LegendEntry } from "../../draw/plan/legend.ts";
import type { PlanOverlay } from "../../draw/plan/marks.ts";
import { drawPlan, planGeometry } from "../../draw/plan/plan.ts";
import type { PlanStyle } from "../../draw/plan/style.ts";
import type { NamedFloor } from "../../puzzle/plan/stored.ts";
import { drawingAt, type DrawingBox } from "../page/boxes.ts";
import { phrase, type Layout } from "../page/layout.ts";
import { wholePixels } from "../page/type.ts";
import { MM } from "../trims.ts";

/** A smaller cell has no room for pencilled initials beside its drawing. */
export const leastCellOf = ({ largePrint, clearPrint, leastCell = 0 }: Layout): number =>
  Math.max((largePrint || clearPrint ? 11 : 9) * MM, leastCell);

export const sidesOfPlan = ({ map }: NamedFloor): { columns: number; rows: number } => ({
  columns: [...map[0]].length,
  rows: map.length,
});

export type PlanLook = Pick<PlanStyle, "coordinates" | "names" | "lightestGrey">;

/** On a small plan in one ink, a tinted floor would be taken for cells that are blocked or marked. */
export const UNTINTED: PlanLook = { lightestGrey: 1 };

/** Names grow a little with the cells. */
function styleOf(layout: Layout, cell: number, look: PlanLook = {}): PlanStyle {
  const { measurer, colour, upright, printer, types } = layout;
  const { face, size } = types.heading;
  const least = layout.largePrint || layout.clearPrint || layout.children ? size : types.kicker.size;
  const type = { face, size: Math.max(least, Math.min(Math.round(cell * 0.23 * 4) / 4, size * 1.3)) };
  const north = phrase(layout, "plan.north");
  return { cell, type, measurer, colour, upright, north, lightestGrey: printer?.lightestGrey, ...look };
}

export interface PlanRoom {
  readonly width: number;
  readonly height: number;
}

const knownRooms = new WeakMap<NamedFloor, Map<string, PlanRoom>>();

/** The room that a plan takes at this cell, if all its areas' names fit inside it. */
export function roomOfPlan(layout: Layout, plan: NamedFloor, cell: number, look?: PlanLook): PlanRoom {
  const style = styleOf(layout, cell, { ...look, names: false });
  const known = kept(knownRooms, plan, () => new Map<string, PlanRoom>());
  // Only what is in the walls can reach past them.
  return kept(known, `${cell} ${style.type!.size} ${style.coordinates}`, () =>
    planGeometry({ ...plan, things: plan.things.filter(({ side }) => side) }, style),
  );
}

/** The largest cell, up to `most`, at which a plan fits a room. It does not place the names, which is slow. */
export function cellWithin(layout: Layout, plan: NamedFloor, room: PlanRoom, most: number, look?: PlanLook): number {
  const { columns, rows } = sidesOfPlan(plan);
  // The margins grow with the cell, so those of a somewhat larger one are enough. Few are then ever measured.
  const larger = Math.ceil(Math.max(1, Math.min(most, room.width / columns, room.height / rows)) / 6) * 6;
  const { width, height } = roomOfPlan(layout, plan, larger, look);
  return wholePixels(Math.min(most, larger + (room.width - width) / columns, larger + (room.height - height) / rows));
}

/** The height of the key under a plan, to the areas whose names have no room inside it. */
export const keyHeightOf = (layout: Layout, plan: NamedFloor, cell: number): number =>
  planGeometry(plan, styleOf(layout, cell)).height - roomOfPlan(layout, plan, cell).height;

export const planBox = (
  layout: Layout,
  plan: NamedFloor,
  cell: number,
  overlay?: PlanOverlay,
  look?: PlanLook,
): DrawingBox => drawingAt(drawPlan(plan, styleOf(layout, cell, look), overlay), 0, 0);

export const legendEntries = (layout: Layout, plan: NamedFloor): LegendEntry[] => legendOf(plan, styleOf(layout, 0));
