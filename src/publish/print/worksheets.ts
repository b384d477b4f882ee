import type { Worksheet } from "../../book/worksheets.ts";
import type { AnyOrder } from "../../generate/maker.ts";
import { workshopFor } from "../../project/revise/finish.ts";
import type { Seat } from "../../generate/seats.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { loadPictures } from "../pictures.ts";
import { picturesIn } from "../../puzzle/pictures.ts";
import { printable } from "./document.ts";
import { Press } from "./press.ts";
import { writeFileWhole } from "../../project/disk/write.ts";
import type { Reporter } from "../../base/report.ts";
import { interruptibly } from "../../project/workspace/interrupt.ts";
import type { Workspace } from "../../project/workspace/workspace.ts";
import type { BoundPages } from "../../book/page/pages.ts";
import { prepareWorksheets, type SheetSettings } from "../../prepare/worksheets.ts";
import { DiskWorld } from "../../project/world.ts";
import { namedBrowser } from "../browsers/find.ts";

export interface WorksheetOptions extends Omit<SheetSettings, "key"> {
  /** The PDF's absolute path. */
  file: string;
  /** Adds the teacher's key. */
  key: boolean;
  /** The key's own PDF, if it is not to follow the sheets. */
  keyFile?: string;
  browser?: string;
}

/** A proved puzzle for each pupil, with other clues and another answer than the rest. */
export async function classSet(
  order: Omit<AnyOrder, "slot" | "collection">,
  count: number,
  reporter: Reporter,
  levels?: readonly Seat[],
): Promise<AnyPuzzle[]> {
  const { makerOf, prove } = await workshopFor([order]);
  const progress = reporter.progress("Making puzzles", count);
  try {
    return Array.from(makerOf(order).classSet({ ...order, collection: "worksheets" }, count, levels), (puzzle) => {
      prove(puzzle);
      progress.advance();
      return puzzle;
    });
  } finally {
    progress.done();
  }
}

export interface Printed {
  file: string;
  pages: number;
}

/** Prints a sheet for each pupil, and the key. */
export async function printWorksheets(
  workspace: Workspace,
  unsolved: readonly Worksheet[],
  options: WorksheetOptions,
  reporter: Reporter,
): Promise<Printed[]> {
  const { file, keyFile, language, trim } = options;
  namedBrowser(options);
  const world = new DiskWorld(workspace.folder);
  await loadPictures(world.gallery, picturesIn(unsolved.map(({ puzzle }) => puzzle)), options);
  const settings: SheetSettings = { ...options, key: keyFile ? "apart" : options.key ? "after" : undefined };
  const { title, fonts, sheets, key, doubled } = await interruptibly(() =>
    prepareWorksheets(world, unsolved, settings),
  );
  if (doubled)
    reporter.note(`The puzzles are too large for one page of ${trim.name}, so each has two. Print them on one side.`);
  const press = new Press(workspace);
  const queue = (pages: BoundPages, path: string): Printed => {
    const document = { title, language: language.code, ...printable(pages), world, fonts, metadata: { title } };
    press.add(document, (pdf) => writeFileWhole(path, pdf));
    return { file: path, pages: pages.pages.length };
  };
  const printed = [queue(sheets, file), ...(key && keyFile ? [queue(key, keyFile)] : [])];
  await press.run(options, reporter);
  return printed;
}
