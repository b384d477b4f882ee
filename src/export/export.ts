import type { StoredPuzzle } from "../puzzle/stored.ts";
import type { Phrasebook } from "../words/language/say.ts";
import { asHtml, escapeHtml, type HtmlOptions } from "./html.ts";
import { handoutOf } from "./handout.ts";
import { asMarkdown, asText, escapeMarkdown } from "./text.ts";

export interface ExportOptions extends HtmlOptions {
  readonly as: "text" | "markdown" | "html";
  /** Adds the solution. */
  readonly answer?: boolean;
}

/** One puzzle for people to read. DIMACS, which is for solvers, is `dimacsOf` in prove/. */
export function exportPuzzle(stored: StoredPuzzle, phrasebook: Phrasebook, options: ExportOptions): string {
  const { as, answer = false } = options;
  if (as === "html") return asHtml(handoutOf(stored, phrasebook, answer, escapeHtml), options);
  if (as === "markdown") return asMarkdown(handoutOf(stored, phrasebook, answer, escapeMarkdown));
  return asText(handoutOf(stored, phrasebook, answer, String));
}
