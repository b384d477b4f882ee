import { pathOf } from "../../draw/geometry.ts";
import { markPath, type PlacedStaircase } from "../../draw/staircase.ts";
import type { Pencilled } from "../../solve/deduce/lesson.ts";
import { shape, type Box } from "../page/boxes.ts";

/** Ticks and crosses, with the `fresh` ones on a tint. */
export function marksOn(placed: PlacedStaircase, all: readonly Pencilled[]): Box[] {
  const shaded = all.map(({ a, b, fresh }) => (fresh ? pathOf(placed.cellOf(a, b)) : ""));
  const strokes = (ticks: boolean): string =>
    all.map(({ a, b, match }) => (match === ticks ? markPath(placed.cellOf(a, b), match) : "")).join("");
  const whole = { x: 0, y: 0, width: placed.width, height: placed.height };
  return [
    shape("tint", shaded.join(""), whole),
    shape("rule", strokes(false), whole),
    shape("pencil", strokes(true), whole),
  ];
}
