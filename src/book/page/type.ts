import type { Trim } from "../trims.ts";
import { INCH } from "../trims.ts";
import { isChinese, type Role } from "../../draw/typefaces.ts";

export interface Face {
  readonly role: Role;
  readonly weight: number;
  readonly italic?: boolean;
}

/** A face at a size. */
export interface Type extends Face {
  readonly size: number;
  readonly leading: number;
  readonly grey?: boolean;
}

/** What the page plan needs to know of the fonts, in ems. */
export interface Metrics {
  width(text: string, face: Face): number;
  /** How far the baseline lies below the middle of a line. */
  drop(face: Face): number;
}

/** The browser sets baselines on whole CSS pixels, so lines and cells are whole pixels high. */
export const PIXEL = 0.75;
export const wholePixels = (length: number): number => Math.floor(length / PIXEL + 1e-6) * PIXEL;

/** Added to every space, in ems. The fonts' own are so narrow that readers of PDFs run words together. */
export const WORD_SPACING = 0.06;

/** A little over the rule's 16 pt, since a PDF's sizes come out a hair small. */
const LARGE = 16.2;

export type TypeName =
  | "display"
  | "chapter"
  | "number"
  | "title"
  | "lead"
  | "body"
  | "strong"
  | "note"
  | "entry"
  | "label"
  | "heading"
  | "small";
export type Types = Readonly<Record<TypeName, Type>>;

/** One scale of type for a whole book. No puzzle is ever set smaller to make it fit. */
export function typesFor(trim: Trim, language: string, largePrint: boolean, compact = false): Types {
  const thai = /^th\b/i.test(language);
  const base = trim.width > 7.5 * INCH ? 10.5 : trim.width > 6.5 * INCH ? 10 : 9.5;
  // Thai letters are small for their size, and stack marks above and below. Chinese ones fill the whole em.
  const [grow, air] = thai ? [1.08, 0.14] : isChinese(language) ? [1, 0.14] : [1, 0];
  const type = (role: Role, weight: number, scale: number, spaced: number, more: Partial<Type> = {}): Type => {
    const size = Math.max(Math.round(base * scale * grow * 4) / 4, largePrint ? LARGE : 8);
    const lines = (largePrint ? Math.min(spaced, 1.25) : spaced) + air;
    return { role, weight, size, leading: wholePixels(size * lines + PIXEL / 2), ...more };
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
    lead: type(text, 400, 1.3, 1.4, { italic: !largePrint }),
    body: type(text, 400, 1, spacing),
    strong: type(text, 600, 1, spacing),
    note: type(text, 400, 0.88, 1.38),
    entry: type("labels", 700, 0.95, 1.3),
    label: type("labels", 400, 0.87, 1.25),
    heading: type("labels", 600, 0.87, 1.25),
    small: type("labels", 400, 0.84, 1.25, { grey: !largePrint }),
  };
}
