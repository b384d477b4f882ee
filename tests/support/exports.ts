import { FORMATS } from "../../src/export/export.ts";
import { toExport } from "../../src/family/exports.ts";

export const exportAsText = (stored, phrasebook, options) =>
  FORMATS[options.as].write(
    toExport(stored, () => ({ stored, phrasebook })),
    options,
  );
