import { PDFArray, type PDFObject } from "../pdf-lib.ts";
import { create, type Font } from "fontkit";
import { kept } from "../../base/maps.ts";
import { nothing, type Bounds } from "./geometry.ts";
import { bytesOf, entry, pdfListOf, pdfNameOf, numberOf, numbersOf } from "./objects.ts";

/** In ems. */
export interface Glyph {
  readonly advance: number;
  readonly ink: Bounds;
}

/** A font as a PDF holds it. */
export interface Typeface {
  readonly name: string;
  readonly type3: boolean;
  readonly embedded: boolean;
  /** Its codes are two bytes each. Code 0 is then the box that stands for a missing character. */
  readonly wide: boolean;
  glyph(code: number): Glyph;
}

function widthsOf(font: PDFObject | undefined): Map<number, number> {
  const first = numberOf(entry(font, "FirstChar")) ?? 0;
  const widths = new Map(numbersOf(entry(font, "Widths"))?.map((width, index) => [first + index, width]));
  const runs = pdfListOf(entry(font, "W"));
  for (let at = 0; at < runs.length; at += runs[at + 1] instanceof PDFArray ? 2 : 3) {
    const from = Math.max(0, numberOf(runs[at]) ?? 0);
    numbersOf(runs[at + 1])?.forEach((width, index) => widths.set(from + index, width));
    const to = Math.min(numberOf(runs[at + 1]) ?? -1, 0xffff);
    for (let code = from; code <= to; code++) widths.set(code, numberOf(runs[at + 2]) ?? 0);
  }
  return widths;
}

/** The embedded outlines, where a code is a glyph's number, as it is in Chromium's files. */
function outlinesOf(font: PDFObject | undefined): Font | undefined {
  const file = entry(font, "FontDescriptor", "FontFile2");
  if (!file || pdfNameOf(entry(font, "CIDToGIDMap")) !== "Identity") return undefined;
  return create(Buffer.from(bytesOf(file))) as Font;
}

function read(dict: PDFObject | undefined): Typeface {
  const subtype = pdfNameOf(entry(dict, "Subtype"));
  const [wide, type3] = [subtype === "Type0", subtype === "Type3"];
  const font = wide ? pdfListOf(entry(dict, "DescendantFonts"))[0] : dict;
  const descriptor = entry(font, "FontDescriptor");
  const name = pdfNameOf(entry(font, "BaseFont")) ?? pdfNameOf(entry(descriptor, "FontName")) ?? "unnamed";
  const widths = widthsOf(font);
  const usual = wide ? (numberOf(entry(font, "DW")) ?? 1000) : 500;
  const unit = numbersOf(entry(font, "FontMatrix"))?.[0] ?? 0.001;
  const outlines = outlinesOf(font);
  const glyphs = new Map<number, Glyph>();

  function inkOf(code: number, advance: number): Bounds {
    if (!outlines) return code === 32 && !wide ? nothing() : { left: 0, bottom: -0.2, right: advance, top: 0.75 };
    const { minX, minY, maxX, maxY } = outlines.getGlyph(code).path.cbox;
    const em = outlines.unitsPerEm;
    return { left: minX / em, bottom: minY / em, right: maxX / em, top: maxY / em };
  }

  return {
    name: name.replace(/^[A-Z]{6}\+/, ""),
    type3,
    embedded: type3 || ["FontFile", "FontFile2", "FontFile3"].some((key) => entry(descriptor, key)),
    wide,
    glyph(code) {
      let glyph = glyphs.get(code);
      if (!glyph) {
        const advance = (widths.get(code) ?? usual) * unit;
        glyphs.set(code, (glyph = { advance, ink: inkOf(code, advance) }));
      }
      return glyph;
    },
  };
}

const known = new WeakMap<PDFObject, Typeface>();

export function typefaceOf(dict: PDFObject | undefined): Typeface {
  return dict ? kept(known, dict, () => read(dict)) : read(dict);
}
