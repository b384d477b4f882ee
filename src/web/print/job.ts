import type { PrintedBox } from "../../book/page/boxes.ts";
import type { Types } from "../../book/page/type.ts";

/** A run of pages that the browser prints at one go. */
export interface Gathering {
  readonly title: string;
  readonly language: string;
  /** The paper in points: a little over the trim, since the browser rounds it. */
  readonly width: number;
  readonly height: number;
  readonly types: Types;
  /** The addresses of the fonts' style sheet and of the cover. */
  readonly fonts: string;
  readonly cover: string;
  readonly pages: readonly (readonly PrintedBox[])[];
}

/** What the routes of src/web/print render: each gathering's file, under its name. */
export type PrintJob = Readonly<Record<string, string>>;
