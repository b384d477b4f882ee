import { dimacs } from "./dimacs.ts";
import type { ExportFormat, FormatName } from "./format.ts";
import { html } from "./html.ts";
import { markdown } from "./markdown.ts";
import { plainText } from "./text.ts";

export const FORMATS: Readonly<Record<FormatName, ExportFormat>> = { text: plainText, markdown, html, dimacs };
