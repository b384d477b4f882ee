import type { Frame } from "../../draw/frame.ts";

/** A run of pages that the browser prints at one go. */
export interface Gathering {
  readonly title: string;
  readonly language: string;
  /** The paper in points: a little over the trim, since the browser rounds it. */
  readonly width: number;
  readonly height: number;
  /** The address of the fonts' style sheet, and of the folder that has the pictures. */
  readonly fonts: string;
  readonly pictures: string;
  readonly pages: readonly Frame[];
}

/** What the routes of src/web/print render: each gathering's file, under its name. */
export type PrintJob = Readonly<Record<string, string>>;
