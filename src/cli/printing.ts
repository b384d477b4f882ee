// What the commands that print or check a PDF share.
import { relative } from "node:path";
import type { Command } from "commander";
import { counted } from "../base/report.ts";
import { BINDINGS, PAPERS, PRINTER_NAMES, PRINTINGS, type Binding } from "../book/printers.ts";
import { USUAL } from "../book/resolve.ts";
import { TRIMS } from "../book/trims.ts";
import { oneOf } from "./flags.ts";

export const TRIM_HELP = `${TRIMS.map((trim) => trim.name).join(", ")} (default: ${USUAL.trim})`;
export const PAPER_HELP = `${PAPERS.join(", ")} (default: ${USUAL.paper})`;
export const PRINTER_HELP = `whose rules to follow: ${PRINTER_NAMES.join(", ")} (default: ${USUAL.printer})`;

const parseInk = (text: string): string => oneOf("--ink", PRINTINGS)(text.replace(/color$/i, "colour"));

export const addBinding = (command: Command, bindings: readonly Binding[] = BINDINGS): Command =>
  command
    .option("--binding <name>", `${bindings.join(", ")} (default: ${USUAL.binding})`, oneOf("--binding", bindings))
    .option("--ink <name>", `of the pages: ${PRINTINGS.join(", ")} (default: black)`, parseInk);

export function sayWritten(path: string, pages?: number): void {
  const near = relative(process.cwd(), path);
  console.log(`${near.startsWith("..") ? path : near}${pages ? `: ${counted(pages, "page")}` : ""}`);
}
