// Apart from the table, so that a site's pages can ask for a puzzle's size and bundle none of the other parts.
import { familyOf, type FamilyName } from "../puzzle/family.ts";
import { gridOutline, type Outline } from "../puzzle/outline.ts";
import { planOutline } from "../puzzle/plan/outline.ts";

const OUTLINES: Readonly<Record<FamilyName, Outline>> = { grid: gridOutline, plan: planOutline };

export const outlineOf = (puzzle: { readonly format?: number }): Outline => OUTLINES[familyOf(puzzle)];
