import { PDFDict, PDFDocument, PDFName, ParseSpeeds, type PDFPage } from "../pdf-lib.ts";
import { InputError } from "../../base/errors.ts";
import { ownFonts } from "../../prepare/fonts/own.ts";
import { MONOSPACE, SHIPPED } from "../../prepare/fonts/shipped.ts";
import type { World } from "../../prepare/world.ts";
import { impressionsOf, type Impression } from "./impressions.ts";
import { boundsOf, entry, pdfListOf, pdfNameOf } from "./objects.ts";
import { dimensions, points, type PreflightReport, type Rule } from "./report.ts";

export interface FontOptions {
  /** Where the book was set. The user's own fonts there are allowed beside ours. */
  world?: World;
  /** Allows any embedded font, for a file that was made elsewhere. */
  anyFont?: boolean;
}

/** PDFs round their numbers. These allow for that and for no more. */
export const SLACK = { size: 0.0005, place: 0.05 } as const;

/** How far a page runs past its trim. `ends` is at the top and at the bottom. */
export interface Bleed {
  readonly left: number;
  readonly right: number;
  readonly ends: number;
}

export const NO_BLEED: Bleed = { left: 0, right: 0, ends: 0 };

const FIGURES = ["gutter", "margin", "smallestType", "thinnestLine", "lightestGrey", "lowestDpi"] as const;
type Figure = (typeof FIGURES)[number];

/** What was found on one page. */
export type Findings = Pick<PreflightReport, Figure | "fonts" | "failures">;

function unreadable(what: string, error: unknown): InputError {
  const cause = (error as Error).message.split("\n")[0].slice(0, 100);
  return new InputError(`${what} cannot be read as a PDF: ${cause}`, "Check that the file is a whole, undamaged PDF.");
}

/** Nothing, if it is encrypted. */
export async function openPdf(bytes: Uint8Array, what: string): Promise<PDFDocument | undefined> {
  try {
    if (!Buffer.from(bytes.subarray(-2048)).includes("%%EOF")) throw new Error("it does not end as one does");
    const options = { updateMetadata: false, ignoreEncryption: true, parseSpeed: ParseSpeeds.Fastest };
    const pdf = await PDFDocument.load(bytes, options);
    if (pdf.isEncrypted) return undefined;
    pdf.getPages().forEach((page) => page.getMediaBox());
    return pdf;
  } catch (error) {
    throw unreadable(what, error);
  }
}

/** The least of a figure among these impressions, or Infinity. */
export function least(
  impressions: readonly Impression[],
  figure: (impression: Impression) => number | undefined,
): number {
  return impressions.reduce((lowest, impression) => Math.min(lowest, figure(impression) ?? Infinity), Infinity);
}

/** A report in the making, with the checks that an interior and a cover share. */
export class Inspection {
  readonly report: PreflightReport;
  private ours: readonly string[] | undefined;

  constructor(start: Pick<PreflightReport, "part" | "printer" | "pages" | "spine">, { world, anyFont }: FontOptions) {
    this.report = { ...start, fonts: [], failures: [] };
    const own = world ? ownFonts(world).flatMap(({ font }) => font?.postscriptName ?? []) : [];
    const shipped = [...SHIPPED, MONOSPACE].map(({ family }) => family.replaceAll(" ", ""));
    this.ours = anyFont ? undefined : [...shipped, ...own];
  }

  /** One for a single page, under the same rules. */
  afresh(): Inspection {
    const { part, printer, pages, spine, gutterNeeded } = this.report;
    const own = new Inspection({ part, printer, pages, spine }, { anyFont: true });
    [own.ours, own.report.gutterNeeded] = [this.ours, gutterNeeded];
    return own;
  }

  get findings(): Findings {
    const { fonts, failures } = this.report;
    return { fonts, failures, ...Object.fromEntries(FIGURES.map((figure) => [figure, this.report[figure]])) };
  }

  include(found: Findings): void {
    const { fonts, failures } = this.report;
    fonts.push(...found.fonts.filter((name) => !fonts.includes(name)));
    failures.push(...found.failures);
    for (const figure of FIGURES) this.short(figure, found[figure] ?? Infinity, 0);
  }

  fail(rule: Rule, detail: string, page?: number): void {
    this.report.failures.push(page === undefined ? { rule, detail } : { page, rule, detail });
  }

  /** Keeps the book's lowest value of a figure, and says whether this one falls short. */
  short(figure: Figure, value: number, needed: number, slack: number = SLACK.size): boolean {
    if (value < (this.report[figure] ?? Infinity)) this.report[figure] = value;
    return value < needed - slack;
  }

  encrypted(): PreflightReport {
    this.fail("encryption", "the file is encrypted, so nothing else in it was checked");
    return this.report;
  }

  checkDocument({ catalog, context }: PDFDocument): void {
    if (entry(catalog, "Outlines", "First")) this.fail("bookmarks", "the file has bookmarks");
    const info = context.lookup(context.trailerInfo.Info);
    const fields = info instanceof PDFDict ? info.keys().map(pdfNameOf) : [];
    if (entry(catalog, "Metadata")) fields.push("XMP");
    if (fields.length > 0) this.fail("metadata", `the file has ${fields.join(", ")}`);
  }

  /** Every box that the page has must be this size, but for a trim box, which is `bleed` inside it. */
  checkSize(page: PDFPage, number: number, width: number, height: number, bleed = NO_BLEED): void {
    const media = page.getMediaBox();
    this.report.width ??= media.width;
    this.report.height ??= media.height;
    if (page.getRotation().angle % 360 !== 0) return this.fail("page size", "the page is rotated", number);
    for (const name of ["MediaBox", "CropBox", "BleedBox", "TrimBox"]) {
      const box = boundsOf(page.doc.context.lookup(page.node.getInheritableAttribute(PDFName.of(name))));
      if (!box) continue;
      const fits = ({ left, right, ends }: Bleed): boolean =>
        [box.left - left, box.right + right - width].every((x) => Math.abs(x - media.x) <= SLACK.place) &&
        [box.bottom - ends, box.top + ends - height].every((y) => Math.abs(y - media.y) <= SLACK.place);
      if (fits(NO_BLEED) || (name === "TrimBox" && fits(bleed))) continue;
      const found = dimensions(box.right - box.left, box.top - box.bottom);
      return this.fail(
        "page size",
        `its ${name} is ${found} and must fill a sheet of ${dimensions(width, height)}`,
        number,
      );
    }
  }

  /** Checks a page's annotations, fonts, type, transparency and images, and gives what it paints. */
  checkContent(page: PDFPage, number: number, smallestType: number): Impression[] {
    let impressions: Impression[];
    try {
      impressions = impressionsOf(page);
    } catch (error) {
      throw unreadable(`Page ${number} of the ${this.report.part}`, error);
    }
    if (pdfListOf(entry(page.node, "Annots")).length > 0)
      this.fail("annotations", "it has a link or a comment", number);
    if (impressions.some((impression) => impression.transparent))
      this.fail("transparency", "something on it is not opaque", number);
    this.checkFonts(impressions, number);
    const size = least(impressions, (impression) => impression.type?.size);
    if (this.short("smallestType", size, smallestType))
      this.fail("type size", `type of ${points(size)} is under ${points(smallestType)}`, number);
    const { imageDpi } = this.report.printer;
    const dpi = least(impressions, (impression) => impression.dpi);
    if (this.short("lowestDpi", dpi, imageDpi, 0.5))
      this.fail("image resolution", `an image of ${Math.round(dpi)} dpi is under ${imageDpi} dpi`, number);
    return impressions;
  }

  private checkFonts(impressions: readonly Impression[], number: number): void {
    const faults = new Set<string>();
    for (const face of new Set(impressions.map((impression) => impression.type?.face))) {
      if (!face) continue;
      const { name, type3, embedded } = face;
      if (!this.report.fonts.includes(name)) this.report.fonts.push(name);
      if (type3) faults.add(`${name} is a Type 3 font`);
      else if (!embedded) faults.add(`${name} is not embedded`);
      else if (this.ours && !this.ours.some((known) => name.startsWith(known)))
        faults.add(`${name} is a system font, neither ours nor in content/fonts`);
    }
    if (impressions.some((impression) => impression.type?.missing)) faults.add("a character prints as an empty box");
    if (faults.size > 0) this.fail("fonts", [...faults].join("; "), number);
  }
}
