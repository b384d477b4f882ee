// The library cannot wait for a module, so every family's part is at hand here.
import { FORMATS, type TextExportOptions } from "../export/export.ts";
import type { Exported } from "../export/format.ts";
import { gridExports } from "../export/grid-part.ts";
import type { ExportPart } from "../export/part.ts";
import { familyOf, type AnyPuzzle, type AnyPuzzleFile, type FamilyName } from "../puzzle/family.ts";
import type { Phrasebook } from "../words/language/say.ts";

const EXPORT_PARTS: Readonly<Partial<Record<FamilyName, ExportPart>>> = { grid: gridExports };

/** A file to export, with the way to prove and word it. */
export const toExport = (file: AnyPuzzleFile, finished: Exported["finished"]): Exported => ({
  part: EXPORT_PARTS[familyOf(file)]!,
  file,
  finished,
});

export const exportAsText = (stored: AnyPuzzle, phrasebook: Phrasebook, options: TextExportOptions): string =>
  FORMATS[options.as].write(
    toExport(stored, () => ({ stored, phrasebook })),
    options,
  );
