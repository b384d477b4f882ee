// The library cannot wait for a module, so every family's part is at hand here.
import type { Exported } from "../export/format.ts";
import { gridExports } from "../export/grid-part.ts";
import type { ExportPart } from "../export/part.ts";
import { planExports } from "../export/plan/part.ts";
import { familyOf, type AnyPuzzleFile, type FamilyName } from "../puzzle/family.ts";

const EXPORT_PARTS: Readonly<Record<FamilyName, ExportPart>> = { grid: gridExports, plan: planExports };

/** A file to export, with the way to prove and word it, which is taken only once. */
export function toExport(file: AnyPuzzleFile, finish: Exported["finished"]): Exported {
  let finished: ReturnType<typeof finish> | undefined;
  return { part: EXPORT_PARTS[familyOf(file)], file, finished: () => (finished ??= finish()) };
}
