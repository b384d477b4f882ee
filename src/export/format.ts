import type { AnyPuzzle, AnyPuzzleFile } from "../puzzle/family.ts";
import type { Phrasebook } from "../words/language/say.ts";
import type { ExportPart } from "./part.ts";

/** Apart from the formats themselves, so that the command's help loads none of them. */
export const FORMAT_NAMES = ["text", "markdown", "html", "dimacs"] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

/** The formats of a cutting: one puzzle with its grid, to place in another page. */
export const CUTTING_FORMATS = ["svg", "png", "pdf", "docx"] as const;
export type CuttingFormat = (typeof CUTTING_FORMATS)[number];

export const isCuttingFormat = (name: string): name is CuttingFormat => CUTTING_FORMATS.some((known) => known === name);

/** What each is called in messages. */
export const FILE_FORMATS = {
  text: "text",
  markdown: "Markdown",
  html: "HTML",
  dimacs: "DIMACS",
  svg: "SVG",
  png: "PNG",
  pdf: "PDF",
  docx: "Word",
} as const;

export interface FormatOptions extends HtmlOptions {
  /** Adds the solution. */
  readonly answer?: boolean;
}

/** A puzzle to export. `finished` proves and words it, and refuses one that has no single answer. */
export interface Exported {
  readonly part: ExportPart;
  readonly file: AnyPuzzleFile;
  finished(): { stored: AnyPuzzle; phrasebook: Phrasebook };
}

/** All that is known of one output format. */
export interface ExportFormat {
  write(puzzle: Exported, options: FormatOptions): string;
  /** Whether this is an earlier export and nothing more, which a new one may replace. */
  recognises(text: string, options: FormatOptions): boolean;
}

/** A Mustache template, with the name of its file for messages. */
export interface Template {
  readonly text: string;
  readonly source: string;
}

export interface HtmlOptions {
  /** Stands in for the built-in fragment. */
  readonly template?: Template;
  /** Go above and below it. */
  readonly header?: Template;
  readonly footer?: Template;
  /** Lines that end in `<br>`, for editors that drop lists. */
  readonly br?: boolean;
  /** An address for each of the items' pictures, by its name. Without one, an item has only its word. */
  readonly pictures?: ReadonlyMap<string, string>;
  /** The address of a floor plan's picture, and its width in CSS pixels. Without one, the plan is a map in text. */
  readonly drawing?: { readonly url: string; readonly width: number };
}
