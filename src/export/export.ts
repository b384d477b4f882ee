import { dimacs } from "./dimacs.ts";
import type { ExportFormat, FormatName, FormatOptions } from "./format.ts";
import { html } from "./html.ts";
import { markdown } from "./markdown.ts";
import { plainText } from "./text.ts";

export const FORMATS: Readonly<Record<FormatName, ExportFormat>> = { text: plainText, markdown, html, dimacs };

export interface TextExportOptions extends FormatOptions {
  readonly as: FormatName;
}
