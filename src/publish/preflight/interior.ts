import { LARGE_PRINT } from "../../book/page/type.ts";
import { gutterFor, pageLimits, spineWidth, type Volume } from "../../book/volume.ts";
import { Inspection, SLACK, least, openPdf, type FontOptions } from "./inspection.ts";
import type { Impression } from "./impressions.ts";
import { inches, percent, points, type PreflightReport } from "./report.ts";

export interface InteriorOptions extends Omit<Volume, "pages">, FontOptions {
  largePrint?: boolean;
}

/** Greys are stored in 255ths, so 10% may come out half a step lighter. */
const GREY_SLACK = 0.5 / 255 + 0.0001;

function checkMargins(
  inspection: Inspection,
  ink: readonly Impression[],
  number: number,
  width: number,
  height: number,
): void {
  const { gutterNeeded = 0, printer } = inspection.report;
  const [left, right] = [least(ink, ({ bounds }) => bounds.left), least(ink, ({ bounds }) => width - bounds.right)];
  // Page 1 is a right-hand page, so odd pages are bound at their left.
  const [inner, outer] = number % 2 === 1 ? [left, right] : [right, left];
  if (inspection.short("gutter", inner, gutterNeeded, SLACK.place))
    inspection.fail("gutter", `ink is ${inches(inner)} from the binding and needs ${inches(gutterNeeded)}`, number);
  const edges = {
    outer,
    top: least(ink, ({ bounds }) => height - bounds.top),
    bottom: least(ink, ({ bounds }) => bounds.bottom),
  };
  const [[edge, margin]] = Object.entries(edges).sort((a, b) => a[1] - b[1]);
  const needed = printer.margin;
  if (inspection.short("margin", margin, needed, SLACK.place))
    inspection.fail("margin", `ink is ${inches(margin)} from the ${edge} edge and needs ${inches(needed)}`, number);
}

function checkInk(inspection: Inspection, ink: readonly Impression[], number: number): void {
  const { thinnestLine, lightestGrey } = inspection.report.printer;
  const line = least(ink, (impression) => impression.line);
  if (inspection.short("thinnestLine", line, thinnestLine))
    inspection.fail("line width", `a line of ${points(line)} is under ${points(thinnestLine)}`, number);
  const grey = least(ink, ({ paint }) => paint.darkness);
  if (inspection.short("lightestGrey", grey, lightestGrey, GREY_SLACK))
    inspection.fail("light grey", `a grey of ${percent(grey)} is under ${percent(lightestGrey)}`, number);
  const coloured = ink.find(({ paint }) => paint.coloured);
  if (coloured) inspection.fail("colour", `it uses ${coloured.paint.space} colour, and must use grey ink`, number);
}

/** Checks a book's finished interior against the printer's rules. It knows nothing of how the pages were planned. */
export async function preflightInterior(bytes: Uint8Array, options: InteriorOptions): Promise<PreflightReport> {
  const { trim, paper, printer, largePrint } = options;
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
  let blanks = 0;
  pdf.getPages().forEach((page, index) => {
    const number = index + 1;
    inspection.checkSize(page, number, trim.width, trim.height);
    const impressions = inspection.checkContent(page, number, largePrint ? LARGE_PRINT : printer.smallestType);
    // White leaves the paper bare.
    const ink = impressions.filter(({ paint }) => paint.darkness > 0.001);
    blanks = ink.length === 0 ? blanks + 1 : 0;
    if (blanks === printer.blankRun + 1)
      inspection.fail("blank pages", `more than ${printer.blankRun} in a row start here`, number - printer.blankRun);
    if (ink.length === 0) return;
    checkMargins(inspection, ink, number, page.getWidth(), page.getHeight());
    checkInk(inspection, ink, number);
  });
  return inspection.report;
}
