import type { Face, Type } from "../../draw/type.ts";
import { isChinese } from "../../draw/typefaces.ts";
import { INCH } from "../trims.ts";
import type { Format } from "./format.ts";
import { BLACK, GREY } from "./inks.ts";
import { LOOKS } from "./looks.ts";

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

/** The least size in a large-print book, and in a clear-print one. */
export const LARGE_PRINT = 16;
export const CLEAR_PRINT = 18;

/** A PDF's sizes come out a hair small. */
const HAIR = 0.2;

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
  | "small"
  /** A few spaced capitals over a title, or in the running head. */
  | "kicker"
  /** In white, on a solid: a chapter's number, a puzzle's and a page's. */
  | "numeral"
  | "badge"
  | "tab";
export type Types = Readonly<Record<TypeName, PageType>>;

/** One scale of type for a whole book. No puzzle is ever set smaller to make it fit. */
export function typesFor(format: Format): Types {
  const { trim, language, largePrint, clearPrint, children, roles = {} } = format;
  const compact = format.compact && !children;
  const look = LOOKS[format.design ?? "zebra"];
  const thai = /^th\b/i.test(language.code);
  const base = trim.width > 7.5 * INCH ? 10.5 : trim.width > 6.5 * INCH ? 10 : 9.5;
  // Thai letters are small for their size, and stack marks above and below. Chinese ones fill the whole em.
  const [grow, air] = thai ? [1.08, 0.14] : isChinese(language.code) ? [1, 0.14] : [1, 0];
  const least = clearPrint ? CLEAR_PRINT + HAIR : largePrint ? LARGE_PRINT + HAIR : 8;
  const plain = largePrint || children;
  const ours = (face: Face): Face => (clearPrint ? { role: "labels", weight: face.weight === 400 ? 600 : 700 } : face);
  const marker: Face = { ...ours(look.marker), kerning: false, ...SEARCHABLE };
  const type = (cut: Face, scale: number, spaced: number, colour = BLACK): PageType => {
    const size = Math.max(Math.round(base * scale * grow * 4) / 4, least);
    const lines = (largePrint ? Math.min(spaced, 1.25) : spaced) + air;
    const face = { ...cut, italic: Boolean(cut.italic) && !plain, ...SEARCHABLE };
    return { face, marker, size, colour, leading: wholePixels(size * lines + PIXEL / 2) };
  };
  const shown = (face: Face): Face => ({ ...ours(face), ...(roles.display && { role: roles.display, italic: false }) });
  const sans = (weight: Face["weight"]): Face => ({ role: "labels", weight });
  // The sans serif is the plainer face for large print, and the narrower for a compact book. It is small for its size.
  const role = roles.text ?? (plain || compact ? "labels" : look.text);
  const sansText = look.text === "labels" && !compact && !roles.text;
  const [read, labelled] = trim.width > 6.5 * INCH ? [14 / base, 12 / base] : [12.5 / base, 11 / base];
  /** Early readers have sizes of their own. */
  const young = (theirs: number, usual: number): number => (children ? theirs : usual);
  const body = young(read, sansText ? 1.07 : 1);
  const spacing = compact ? 1.2 : sansText ? 1.3 : 1.37;
  const ofPage = trim.width / (8.5 * INCH);
  return {
    display: type(shown(look.display), 2 + 2.4 * ofPage, 1.1),
    chapter: type(shown(look.chapter), 1.9 + ofPage, 1.15),
    number: type(shown(look.number), largePrint ? 3.2 : 1.9 + 1.3 * ofPage, 1),
    title: type(shown(look.title), clearPrint ? 2.25 : largePrint ? 2.1 : young(read * 1.4, 1.1 + 0.6 * ofPage), 1.2),
    lead: type({ role, weight: 400, italic: look.italicLead }, young(read, 1.3), 1.4),
    body: type({ role, weight: 400 }, body, spacing),
    strong: type({ role, weight: 600 }, body, spacing),
    note: type({ role, weight: 400 }, young(labelled, 0.88 * body), 1.38),
    subhead: type(ours(look.subhead), young(labelled, 0.95), 1.3),
    label: type(sans(400), young(labelled, 0.87), 1.25),
    heading: type(sans(600), young(labelled, 0.87), 1.25),
    small: type(sans(400), 0.84, 1.25, largePrint ? BLACK : GREY),
    kicker: type({ ...ours(look.kicker), letterSpacing: thai || largePrint ? 0 : 0.09 }, 0.8, 1.3),
    numeral: type(shown(look.number), 4 + 6 * ofPage, 1, "#fff"),
    badge: type(shown(look.number), largePrint ? 2.4 : 1.2 + 0.9 * ofPage, 1, "#fff"),
    tab: type(sans(700), 0.87, 1.25, "#fff"),
  };
}
