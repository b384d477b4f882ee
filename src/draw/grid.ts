import type { Size } from "../puzzle/model.ts";
import type { Rules } from "./geometry.ts";
import { PlacedStaircase } from "./staircase.ts";

export { rounded } from "./geometry.ts";
export { staircaseOf } from "./staircase.ts";

export const staircaseRules = (size: Size, cell: number, left: number, top: number, strip = 0): Rules =>
  new PlacedStaircase(size, { cell, left, top, strip }).rules();
