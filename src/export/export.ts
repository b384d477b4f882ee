import type { StoredPuzzle } from "../puzzle/stored.ts";
import type { Phrasebook } from "../words/language/say.ts";
import { dimacs } from "./dimacs.ts";
import type { ExportFormat, FormatName, FormatOptions } from "./format.ts";
import { html } from "./html.ts";
import { markdown } from "./markdown.ts";
import { plainText } from "./text.ts";

export const FORMATS: Readonly<Record<FormatName, ExportFormat>> = { text: plainText, markdown, html, dimacs };

export interface TextExportOptions extends FormatOptions {
  readonly as: FormatName;
}

export const exportAsText = (stored: StoredPuzzle, phrasebook: Phrasebook, options: TextExportOptions): string =>
  FORMATS[options.as].write({ file: stored, finished: () => ({ stored, phrasebook }) }, options);
