import { CLEAR_PRINT, LARGE_PRINT } from "../../book/page/type.ts";
import type { Printer } from "../../book/printers.ts";
import type { Trim } from "../../book/trims.ts";
import { gutterFor, inColour, pageLimits, spineWidth, type Volume } from "../../book/volume.ts";
import { clearance } from "./geometry.ts";
import {
  Inspection,
  NO_BLEED,
  SLACK,
  least,
  openPdf,
  type Bleed,
  type FontOptions,
  type Findings,
} from "./inspection.ts";
import type { Impression } from "./impressions.ts";
import { dimensions, inches, percent, points, type PreflightReport } from "./report.ts";
import type { PDFObject } from "../pdf-lib.ts";
import { LASTS, recalled } from "../../base/recall.ts";
import { digestOfPage } from "./objects.ts";

export interface InteriorOptions extends Omit<Volume, "pages">, FontOptions {
  largePrint?: boolean;
  clearPrint?: boolean;
}

/** Greys are stored in 255ths, so 10% may come out half a step lighter. */
const GREY_SLACK = 0.5 / 255 + 0.0001;

/** Each size that a right-hand page of this trim may have: without bleed, and with. */
export function sheetsOf(trim: Trim, { pageBleed }: Printer): { width: number; height: number; bleed: Bleed }[] {
  const { cut, bound } = pageBleed;
  return [NO_BLEED, ...bound.map((left) => ({ left, right: cut, ends: cut }))].map((bleed) => ({
    width: trim.width + bleed.left + bleed.right,
    height: trim.height + 2 * bleed.ends,
    bleed,
  }));
}

type Size = { width: number; height: number };

export const misfitOf = (a: Size, b: Size): number => Math.hypot(a.width - b.width, a.height - b.height);

/** Margins are measured from the trim. */
function checkMargins(
  inspection: Inspection,
  painted: readonly Impression[],
  number: number,
  { width, height }: Size,
  bleed: Bleed,
): void {
  const paper = { left: 0, bottom: 0, right: width, top: height };
  // Running off the page is what bleed is for, though never for text.
  const ink = painted.filter(({ type, bounds }) => type || bleed.ends === 0 || clearance(bounds, paper) > SLACK.place);
  const { gutterNeeded = 0, printer } = inspection.report;
  const left = least(ink, ({ bounds }) => bounds.left) - bleed.left;
  const right = least(ink, ({ bounds }) => width - bounds.right) - bleed.right;
  // Page 1 is a right-hand page, so odd pages are bound at their left.
  const [inner, outer] = number % 2 === 1 ? [left, right] : [right, left];
  if (inspection.short("gutter", inner, gutterNeeded, SLACK.place))
    inspection.fail("gutter", `ink is ${inches(inner)} from the binding and needs ${inches(gutterNeeded)}`, number);
  const edges = {
    outer,
    top: least(ink, ({ bounds }) => height - bounds.top) - bleed.ends,
    bottom: least(ink, ({ bounds }) => bounds.bottom) - bleed.ends,
  };
  const [[edge, margin]] = Object.entries(edges).sort((a, b) => a[1] - b[1]);
  const needed = printer.margin;
  if (inspection.short("margin", margin, needed, SLACK.place))
    inspection.fail("margin", `ink is ${inches(margin)} from the ${edge} edge and needs ${inches(needed)}`, number);
}

function checkInk(inspection: Inspection, ink: readonly Impression[], number: number, colour: boolean): void {
  const { thinnestLine, lightestGrey } = inspection.report.printer;
  const line = least(ink, (impression) => impression.line);
  if (inspection.short("thinnestLine", line, thinnestLine))
    inspection.fail("line width", `a line of ${points(line)} is under ${points(thinnestLine)}`, number);
  const grey = least(ink, ({ paint }) => (colour && paint.coloured ? undefined : paint.darkness));
  if (inspection.short("lightestGrey", grey, lightestGrey, GREY_SLACK))
    inspection.fail("light grey", `a grey of ${percent(grey)} is under ${percent(lightestGrey)}`, number);
  const coloured = ink.find(({ paint }) => paint.coloured);
  if (coloured && !colour)
    inspection.fail("colour", `it uses ${coloured.paint.space} colour, and must use grey ink`, number);
}

/** Checks a book's finished interior against the printer's rules. It knows nothing of how the pages were planned. */
export async function preflightInterior(bytes: Uint8Array, options: InteriorOptions): Promise<PreflightReport> {
  const { trim, paper, printer, largePrint, clearPrint } = options;
  const smallest = clearPrint ? CLEAR_PRINT : largePrint ? LARGE_PRINT : printer.smallestType;
  const pdf = await openPdf(bytes, "The interior");
  const pages = pdf?.getPageCount() ?? 0;
  const inspection = new Inspection(
    { part: "interior", printer, pages, spine: spineWidth({ ...options, pages }) },
    options,
  );
  if (!pdf) return inspection.encrypted();
  inspection.report.gutterNeeded = gutterFor(printer, pages);
  const { min, max } = pageLimits(trim, options);
  if (pages < min || pages > max)
    inspection.fail("page count", `${trim.name} on ${paper} paper takes ${min} to ${max} pages, and it has ${pages}`);
  if (pages % 2 === 1) inspection.fail("page count", `it must be even, and it is ${pages}`);
  inspection.checkDocument(pdf);
  const first = pages > 0 ? pdf.getPage(0).getSize() : trim;
  const [sheet] = sheetsOf(trim, printer).sort((a, b) => misfitOf(a, first) - misfitOf(b, first));
  if (sheet.bleed !== NO_BLEED) inspection.report.trimmed = dimensions(trim.width, trim.height);
  const digests = new Map<PDFObject, string>();
  let blanks = 0;
  pdf.getPages().forEach((page, index) => {
    const number = index + 1;
    const { left, right, ends } = sheet.bleed;
    const bleed = number % 2 === 1 ? sheet.bleed : { left: right, right: left, ends };
    inspection.checkSize(page, number, sheet.width, sheet.height, bleed);
    const check = (): { report: Findings; inked: boolean } => {
      const own = inspection.afresh();
      // White leaves the paper bare.
      const ink = own.checkContent(page, number, smallest).filter(({ paint }) => paint.darkness > 0.001);
      if (ink.length > 0) {
        checkMargins(own, ink, number, page.getSize(), bleed);
        checkInk(own, ink, number, inColour(options));
      }
      return { report: own.findings, inked: ink.length > 0 };
    };
    const { recall } = options.world ?? {};
    const grounds = recall ? ["preflight", digestOfPage(page, digests), number, pages, bleed, smallest] : [];
    const { report, inked } = recalled(recall, grounds, check, LASTS);
    inspection.include(report);
    blanks = inked ? 0 : blanks + 1;
    if (blanks === printer.blankRun + 1)
      inspection.fail("blank pages", `more than ${printer.blankRun} in a row start here`, number - printer.blankRun);
  });
  return inspection.report;
}
