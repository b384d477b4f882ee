import type { PuzzleFile, StoredPuzzle } from "../puzzle/stored.ts";
import type { Phrasebook } from "../words/language/say.ts";
import type { HtmlOptions } from "./html.ts";

/** Apart from the formats themselves, so that the command's help loads none of them. */
export const FORMAT_NAMES = ["text", "markdown", "html", "dimacs"] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

export interface FormatOptions extends HtmlOptions {
  /** Adds the solution. */
  readonly answer?: boolean;
}

/** A puzzle to export. `finished` proves and words it, and refuses one that has no single answer. */
export interface Exported {
  readonly file: PuzzleFile;
  finished(): { stored: StoredPuzzle; phrasebook: Phrasebook };
}

/** All that is known of one output format. */
export interface ExportFormat {
  /** For messages, such as "Markdown". */
  readonly title: string;
  write(puzzle: Exported, options: FormatOptions): string;
  /** Whether this is an earlier export and nothing more, which a new one may replace. */
  recognises(text: string, options: FormatOptions): boolean;
}
