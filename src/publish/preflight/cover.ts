import { allowsSpineText, coverSize, panelsOf, spineWidth, type Volume } from "../../book/volume.ts";
import type { Rect } from "../../draw/geometry.ts";
import { clearance, isEmpty, overlap, type Bounds } from "./geometry.ts";
import { Inspection, SLACK, least, openPdf, type FontOptions } from "./inspection.ts";
import type { Impression } from "./impressions.ts";
import { dimensions, inches, type PreflightReport } from "./report.ts";

function checkText(
  inspection: Inspection,
  text: readonly Impression[],
  panels: Record<"back" | "spine" | "front", Bounds>,
  volume: Volume,
): void {
  const { spine } = panels;
  const { coverSafety, hinge, spine: rules } = volume.printer;
  const panelOf = ({ bounds }: Impression): string => {
    const middle = (bounds.left + bounds.right) / 2;
    return middle < spine.left ? "back" : middle > spine.right ? "front" : "spine";
  };
  const on = (panel: string): Impression[] => text.filter((impression) => panelOf(impression) === panel);
  const distance = (length: number, edge: string): string =>
    length < 0 ? `crosses ${edge}` : `is ${inches(length)} from ${edge}`;
  for (const [name, panel] of Object.entries(panels)) {
    // The spine's folds have a rule of their own.
    const area = name === "spine" ? { ...panel, left: -Infinity, right: Infinity } : panel;
    const nearest = least(on(name), ({ bounds }) => clearance(bounds, area));
    if (nearest < coverSafety - SLACK.place)
      inspection.fail(
        "safe area",
        `text on the ${name} ${distance(nearest, "its edge")} and needs ${inches(coverSafety)}`,
        1,
      );
  }
  const fromSpine = Math.min(
    least(on("back"), ({ bounds }) => spine.left - bounds.right),
    least(on("front"), ({ bounds }) => bounds.left - spine.right),
  );
  if (hinge > coverSafety && fromSpine < hinge - SLACK.place)
    inspection.fail("hinge", `text ${distance(fromSpine, "the spine")} and needs ${inches(hinge)}`, 1);
  if (!rules) return;
  const { textFrom: spineTextFrom, safety: spineSafety } = rules;
  const fold = least(on("spine"), ({ bounds }) => Math.min(bounds.left - spine.left, spine.right - bounds.right));
  if (fold < Infinity && !allowsSpineText(volume))
    inspection.fail("spine text", `it needs ${spineTextFrom} pages, and the book has ${volume.pages}`, 1);
  else if (fold < spineSafety - SLACK.place)
    inspection.fail("spine text", `it ${distance(fold, "a fold")} and needs ${inches(spineSafety)}`, 1);
}

/** No text may lie there, even hidden, and no drawing may lie over the last thing that covers the whole area. */
function checkBarcode(inspection: Inspection, impressions: readonly Impression[], back: Bounds): void {
  const { width, height, side, foot } = inspection.report.printer.barcode;
  const [right, bottom] = [back.right - side - SLACK.place, back.bottom + foot + SLACK.place];
  const area = { left: right - width + 2 * SLACK.place, bottom, right, top: bottom + height - 2 * SLACK.place };
  const there = impressions.filter(({ bounds }) => !isEmpty(overlap(bounds, area)));
  const top = there.at(-1);
  const text = there.some((impression) => impression.type);
  const plain = !top || ((top.filled || top.dpi !== undefined) && clearance(area, top.bounds) >= 0);
  const place = `the ${dimensions(width, height)} at the lower right of the back`;
  if (text || !plain) inspection.fail("barcode area", `${text ? "text" : "a drawing"} lies in ${place}`, 1);
}

/** Checks a finished wrap against the book that it must fit. */
export async function preflightCover(bytes: Uint8Array, options: Volume & FontOptions): Promise<PreflightReport> {
  const { printer } = options;
  const pdf = await openPdf(bytes, "The cover");
  const [pages, spine] = [pdf?.getPageCount() ?? 0, spineWidth(options)];
  const inspection = new Inspection({ part: "cover", printer, pages, spine }, options);
  if (!pdf) return inspection.encrypted();
  if (pages !== 1) inspection.fail("page count", `a cover is one page, and it has ${pages}`);
  inspection.checkDocument(pdf);
  if (pages === 0) return inspection.report;
  const page = pdf.getPage(0);
  const { bleed } = printer;
  const { width, height } = coverSize(options);
  inspection.checkSize(page, 1, width, height, { left: bleed, right: bleed, ends: bleed });
  const impressions = inspection.checkContent(page, 1, printer.smallestType);
  const upwards = ({ x, y, width: across, height: down }: Rect): Bounds => ({
    left: x,
    bottom: height - y - down,
    right: x + across,
    top: height - y,
  });
  const shown = panelsOf(options);
  const panels = { back: upwards(shown.back), spine: upwards(shown.spine), front: upwards(shown.front) };
  checkText(
    inspection,
    impressions.filter((impression) => impression.type),
    panels,
    options,
  );
  checkBarcode(inspection, impressions, panels.back);
  return inspection.report;
}
