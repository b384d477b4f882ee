import type { Face } from "../../draw/type.ts";
import type { FontFile } from "../../prepare/fonts/file.ts";
import { frameHtml } from "../print/sheet.ts";
import { paperFamily, SheetStyles } from "../print/styles.ts";
import type { PaperFont, Printout, TypesetJob } from "./job.ts";
import type { SiteWorld } from "./world.ts";

/** Draws the frames as the command does. */
export function printoutOf(world: SiteWorld, typeset: TypesetJob, language: string): Printout {
  const { title, frames, fonts, coverFonts = [], pagesEach } = typeset;
  const styles = new SheetStyles(frames[0], language, paperFamily);
  const pages = frames.map((frame, number) =>
    frameHtml(frame, number, styles, ({ name, grey = false }) => world.bitmapUrl(name, grey)),
  );
  const loaded = (files: readonly FontFile[], weight: Face["weight"]): PaperFont[] =>
    files.map(({ path, ...file }) => ({
      ...file,
      family: paperFamily(file.family, { weight }),
      data: world.font(path),
    }));
  const all = [...loaded(fonts, 400), ...loaded(coverFonts, "black")];
  return { title, language, paper: styles.paper, pages, css: styles.css(), fonts: all, pagesEach };
}
