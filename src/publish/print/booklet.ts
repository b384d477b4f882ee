import { PDFDocument, PDFName, ParseSpeeds, type PDFPage } from "../pdf-lib.ts";
import { bookletSheets } from "../../book/booklet.ts";
import { INCH, type Trim } from "../../book/trims.ts";
import { counted, type Reporter } from "../../base/report.ts";
import { BOOKLET_SHEETS } from "../../book/printers.ts";
import type { PreparedBook } from "../../prepare/manuscript.ts";
import { coverPicture } from "../cover/covers.ts";

/** An office printer cannot reach the paper's edge, so the cover has a white border. */
const BORDER = 0.3 * INCH;
/** More sheets than this will not fold flat, or take an office's staples. */
const FOLDABLE = 16;

/** The two pages on each side of each sheet, from the outermost, counted from 0. `count` is a multiple of 4. */
export const sidesOf = (count: number): [left: number, right: number][] =>
  Array.from({ length: count / 2 }, (_, side) =>
    side % 2 === 0 ? [count - 1 - side, side] : [side, count - 1 - side],
  );

/** Sets an interior and its cover two pages to a side, in the order that reads rightly once the pile is folded. */
export async function bookletOf(
  book: PreparedBook,
  trim: Trim,
  interior: Uint8Array,
  reporter: Reporter,
): Promise<{ pdf: Uint8Array; sides: number }> {
  const { width, height } = trim;
  const front = await coverPicture(book.world, book.cover, trim, (300 * width) / INCH);
  const source = await PDFDocument.load(interior, { updateMetadata: false, parseSpeed: ParseSpeeds.Fastest });
  const booklet = await PDFDocument.create({ updateMetadata: false });
  const [cover, pages] = [await booklet.embedPng(front), await booklet.embedPages(source.getPages())];
  const size = cover.scaleToFit(width - 2 * BORDER, height - 2 * BORDER);
  const place = (side: PDFPage, index: number, x: number): void => {
    if (index === 0) side.drawImage(cover, { x: x + (width - size.width) / 2, y: (height - size.height) / 2, ...size });
    // The cover's inside is blank, so that page 1 is still a right-hand page.
    else if (index >= 2 && index - 2 < pages.length) side.drawPage(pages[index - 2], { x, y: 0 });
  };
  const sheets = bookletSheets(pages.length);
  for (const [left, right] of sidesOf(4 * sheets)) {
    const side = booklet.addPage([2 * width, height]);
    place(side, left, 0);
    place(side, right, width);
  }
  const preferences = { Duplex: "DuplexFlipShortEdge", PrintScaling: "None", PickTrayByPDFSize: true };
  booklet.catalog.set(PDFName.of("ViewerPreferences"), booklet.context.obj(preferences));
  const paper = BOOKLET_SHEETS[trim.name];
  reporter.note(
    `Print on both sides of ${counted(sheets, "sheet")} of ${paper}, flipping on the short edge, and fold.`,
  );
  if (sheets > FOLDABLE) reporter.note(`Over ${FOLDABLE} sheets are hard to fold. Fewer puzzles would suit a booklet.`);
  return { pdf: await booklet.save({ useObjectStreams: false, objectsPerTick: Infinity }), sides: 2 * sheets };
}
