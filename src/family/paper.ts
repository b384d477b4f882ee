// Layout cannot wait for a module, so on the disk it has every family's part at hand. A browser fetches only those it needs.
import { gridPaper } from "../book/grid-part.ts";
import type { PaperOf, PaperPart } from "../book/part.ts";
import { familyOf, type FamilyName } from "../puzzle/family.ts";
import { planPaper } from "../book/plan/part.ts";

const PAPER_PARTS: Readonly<Record<FamilyName, PaperPart>> = { grid: gridPaper, plan: planPaper };

export const paperOf: PaperOf = (puzzle) => PAPER_PARTS[familyOf(puzzle)];
