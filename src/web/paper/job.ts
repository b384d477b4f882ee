import type { Worksheet } from "../../book/worksheets.ts";
import type { Frame } from "../../draw/frame.ts";
import type { Rect } from "../../draw/geometry.ts";
import type { FontFile } from "../../prepare/fonts/file.ts";
import type { BookSource } from "../../prepare/source.ts";
import type { SheetSettings } from "../../prepare/worksheets.ts";

export type PaperSize = "a4" | "letter";

/** A class set or a handout, as `zebrapress worksheets` prints it. */
export interface SheetsJob extends Pick<SheetSettings, "solutions" | "discreet" | "origin" | "title"> {
  readonly language: string;
  readonly sheets: readonly Worksheet[];
  /** The key follows the sheets. */
  readonly key: boolean;
}

/** What a page can ask to have set. A book is as `zebrapress book` prints it. */
export type PaperJob = SheetsJob | BookSource;

export interface TypesetTask {
  readonly job: PaperJob;
  readonly size: PaperSize;
  /** The address of the list of the site's packs. */
  readonly packs: string;
}

export interface TypesetJob {
  readonly title: string;
  readonly frames: readonly Frame[];
  readonly fonts: readonly FontFile[];
  /** The heaviest faces, which only a cover has. */
  readonly coverFonts?: readonly FontFile[];
  /** How many pages each pupil has. The key's follow the last pupil's. */
  readonly pagesEach?: number;
}

export interface PaperFont extends Omit<FontFile, "path"> {
  readonly data: Uint8Array<ArrayBuffer>;
}

/** Pages that are ready to show and to print. */
export interface Printout extends Pick<TypesetJob, "title" | "pagesEach"> {
  readonly language: string;
  /** In points. */
  readonly paper: Pick<Rect, "width" | "height">;
  /** The HTML of each. */
  readonly pages: readonly string[];
  readonly css: string;
  readonly fonts: readonly PaperFont[];
}
