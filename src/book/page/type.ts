import type { Face, Type } from "../../draw/type.ts";
import { isChinese, type Role } from "../../draw/typefaces.ts";
import { INCH, type Trim } from "../trims.ts";
import { BLACK, GREY } from "./inks.ts";

/** A type with the distance between its lines. */
export interface PageType extends Type {
  readonly leading: number;
  /** The face of a number or bullet that opens a paragraph, at the size of its text. */
  readonly marker: Face;
}

/** The browser sets baselines on whole CSS pixels, so lines and cells are whole pixels high. */
export const PIXEL = 0.75;
export const wholePixels = (length: number): number => Math.floor(length / PIXEL + 1e-6) * PIXEL;

/** Readers of PDFs run words together at the fonts' own narrow spaces, and find no word that has a ligature. */
const SEARCHABLE = { wordSpacing: 0.06, ligatures: false };

/** A marker is set in the labels' bold, at the size of its text. */
export const MARKER: Face = { role: "labels", weight: 700, kerning: false, ...SEARCHABLE };

/** The least size in a large-print book. */
export const LARGE_PRINT = 16;

/** A little over that, since a PDF's sizes come out a hair small. */
const LARGE = LARGE_PRINT + 0.2;

export type TypeName =
  | "display"
  | "chapter"
  | "number"
  | "title"
  | "lead"
  | "body"
  | "strong"
  | "note"
  | "subhead"
  | "label"
  | "heading"
  | "small";
export type Types = Readonly<Record<TypeName, PageType>>;

/** One scale of type for a whole book. No puzzle is ever set smaller to make it fit. */
export function typesFor(trim: Trim, language: string, largePrint: boolean, compact = false): Types {
  const thai = /^th\b/i.test(language);
  const base = trim.width > 7.5 * INCH ? 10.5 : trim.width > 6.5 * INCH ? 10 : 9.5;
  // Thai letters are small for their size, and stack marks above and below. Chinese ones fill the whole em.
  const [grow, air] = thai ? [1.08, 0.14] : isChinese(language) ? [1, 0.14] : [1, 0];
  const type = (role: Role, weight: Face["weight"], scale: number, spaced: number, italic = false): PageType => {
    const size = Math.max(Math.round(base * scale * grow * 4) / 4, largePrint ? LARGE : 8);
    const lines = (largePrint ? Math.min(spaced, 1.25) : spaced) + air;
    const face = { role, weight, italic, ...SEARCHABLE };
    return { face, marker: MARKER, size, colour: BLACK, leading: wholePixels(size * lines + PIXEL / 2) };
  };
  // The sans serif is the plainer face for large print, and the narrower for a compact book.
  const text = largePrint || compact ? "labels" : "text";
  const spacing = compact ? 1.2 : 1.37;
  const ofPage = trim.width / (8.5 * INCH);
  return {
    display: type("display", 900, 2 + 2.4 * ofPage, 1.1),
    chapter: type("display", 700, 1.9 + ofPage, 1.15),
    number: type("display", 900, largePrint ? 3.2 : 1.9 + 1.3 * ofPage, 1),
    title: type("display", 600, largePrint ? 2.1 : 1.1 + 0.6 * ofPage, 1.2),
    lead: type(text, 400, 1.3, 1.4, !largePrint),
    body: type(text, 400, 1, spacing),
    strong: type(text, 600, 1, spacing),
    note: type(text, 400, 0.88, 1.38),
    subhead: type("labels", 700, 0.95, 1.3),
    label: type("labels", 400, 0.87, 1.25),
    heading: type("labels", 600, 0.87, 1.25),
    small: { ...type("labels", 400, 0.84, 1.25), colour: largePrint ? BLACK : GREY },
  };
}
