import type { Printer } from "../../book/printers.ts";
import { INCH } from "../../book/trims.ts";

export type Rule =
  | "page count"
  | "page size"
  | "gutter"
  | "margin"
  | "fonts"
  | "type size"
  | "line width"
  | "light grey"
  | "colour"
  | "transparency"
  | "image resolution"
  | "annotations"
  | "bookmarks"
  | "metadata"
  | "encryption"
  | "blank pages"
  | "spine text"
  | "safe area"
  | "hinge"
  | "barcode area";

export interface Failure {
  page?: number;
  rule: Rule;
  detail: string;
}

/** What was measured in a finished PDF. Lengths are in points; a figure is absent when there was nothing to measure. */
export interface PreflightReport {
  part: "interior" | "cover";
  printer: Printer;
  pages: number;
  /** Of the first page. */
  width?: number;
  height?: number;
  /** The trim inside pages that have bleed. */
  trimmed?: string;
  /** What the page count gives. */
  spine: number;
  /** The nearest that ink comes to the binding, and to any other edge. */
  gutter?: number;
  gutterNeeded?: number;
  margin?: number;
  fonts: string[];
  smallestType?: number;
  thinnestLine?: number;
  lightestGrey?: number;
  lowestDpi?: number;
  failures: Failure[];
}

const SHOWN_OF_A_RULE = 3;

export const inches = (length: number): string => `${Number((length / INCH).toFixed(3))} in`;

export const dimensions = (width: number, height: number): string =>
  `${Number((width / INCH).toFixed(3))} x ${inches(height)}`;

/** Rounded down, so that what falls just short does not read as enough. */
export const points = (length: number): string => `${Math.floor(length * 100 + 0.05) / 100} pt`;

export const percent = (share: number): string => `${Math.floor(share * 1000 + 0.05) / 10}%`;

function failureLines(failures: readonly Failure[]): string[] {
  return [...new Set(failures.map(({ rule }) => rule))].flatMap((rule) => {
    const all = failures.filter((failure) => failure.rule === rule);
    const lines = all
      .slice(0, SHOWN_OF_A_RULE)
      .map(({ page, detail }) => `  ${page ? `page ${page}, ` : ""}${rule}: ${detail}`);
    const more = all.length - SHOWN_OF_A_RULE;
    return more > 0 ? [...lines, `  ${rule}: ${more} more, up to page ${all.at(-1)!.page}`] : lines;
  });
}

export function formatReport(report: PreflightReport): string {
  const { part, printer, pages, width, height = 0, gutterNeeded = 0, fonts, failures } = report;
  const shown = (value: number | undefined, format: (value: number) => string): string | undefined =>
    value === undefined ? undefined : format(value);
  const families = [...new Set(fonts.map((font) => font.split("-")[0].replace(/(Thin|ExtraLight)$/, "")))];
  const rows = Object.entries({
    Pages: part === "interior" ? String(pages) : undefined,
    Trim: report.trimmed && `${report.trimmed}, with bleed`,
    [part === "interior" && !report.trimmed ? "Trim" : "Sheet"]: shown(width, (across) => dimensions(across, height)),
    Gutter: shown(report.gutter, (gutter) => `${inches(gutter)} (needs ${inches(gutterNeeded)})`),
    "Other margins": shown(report.margin, inches),
    Binding: printer.binding,
    Spine: printer.spine && inches(report.spine),
    Fonts: fonts.length > 0 ? families.join(", ") : undefined,
    "Smallest type": shown(report.smallestType, points),
    "Thinnest line": shown(report.thinnestLine, points),
    "Lightest grey": shown(report.lightestGrey, percent),
    Images: shown(report.lowestDpi, (dpi) => `${Math.round(dpi)} dpi`),
  });
  const verdict = failures.length === 0 ? "passes" : "fails";
  return [
    `The ${part} ${verdict} our preflight of ${printer.name}'s published rules (${printer.date}).`,
    ...rows.flatMap(([label, value]) => (value === undefined ? [] : [`  ${label.padEnd(15)}${value}`])),
    ...(failures.length > 0 ? ["Failures:", ...failureLines(failures)] : []),
  ].join("\n");
}
