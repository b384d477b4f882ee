// Layout cannot wait for a module, so on the disk it has every family's part at hand. A browser fetches only those it needs.
import { gridPaper } from "../book/grid-part.ts";
import type { PaperOf, PaperPart } from "../book/part.ts";
import { familyOf, type FamilyName } from "../puzzle/family.ts";

const PAPER_PARTS: Readonly<Partial<Record<FamilyName, PaperPart>>> = { grid: gridPaper };

export const paperOf: PaperOf = (puzzle) => PAPER_PARTS[familyOf(puzzle)]!;
