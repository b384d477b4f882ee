import { PDFDocument, PDFName, type PDFPage } from "@cantoo/pdf-lib";

/** Changes a file before it is saved. `page` is the one that holds the content under test. */
export type Change = (pdf: PDFDocument, page: PDFPage) => void;

export interface Sketch {
  size: [number, number];
  pages: number;
  /** What every page draws, and what page `at` draws as well. */
  every?: string;
  content?: string;
  at?: number;
  change?: Change;
}

export const set = (page: PDFPage, key: string, value: object): void =>
  page.node.set(PDFName.of(key), page.doc.context.obj(value as never));

export const write = (page: PDFPage, content: string): void =>
  page.node.set(PDFName.of("Contents"), page.doc.context.register(page.doc.context.flateStream(content)));

/** Text in half-em letters, from its baseline's start. */
export const text = (x: number, y: number, size = 10, font = "Ours"): string =>
  `BT /${font} ${size} Tf ${x} ${y} Td (word) Tj ET `;

/** A PDF written operator by operator, with named resources that keep or break each rule. */
export async function sketch({ size, pages, every = "", content = "", at = 1, change }: Sketch): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const { context } = pdf;
  const stream = (bytes: string, dict: object = {}) => context.register(context.flateStream(bytes, dict as never));
  const font = (BaseFont: string, embedded = true) => ({
    Type: "Font",
    Subtype: "TrueType",
    BaseFont,
    FontDescriptor: embedded ? { FontFile2: stream("") } : {},
  });
  const image = (more: object) =>
    stream("\0".repeat(300 * 300), { Subtype: "Image", Width: 300, Height: 300, ColorSpace: "DeviceGray", ...more });
  const form = (bytes: string, Matrix: number[]) => stream(bytes, { Subtype: "Form", BBox: [0, 0, 900, 900], Matrix });
  const resources = context.obj({
    Font: {
      Ours: font("ABCDEF+Literata-Regular"),
      System: font("ABCDEF+DejaVuSans"),
      Own: font("ABCDEF+LiberationSans"),
      Absent: font("Literata-Regular", false),
      Drawn: { Type: "Font", Subtype: "Type3", FontMatrix: [0.001, 0, 0, 0.001, 0, 0] },
      Wide: { Type: "Font", Subtype: "Type0", DescendantFonts: [font("Sarabun-Regular")] },
    },
    ExtGState: { Half: { ca: 0.5 }, Solid: { ca: 1, BM: "Normal" }, Blend: { BM: "Multiply" }, Fine: { LW: 0.3 } },
    ColorSpace: { Screen: ["ICCBased", stream("", { N: 3 })] },
    XObject: {
      Photo: image({}),
      Colour: image({ ColorSpace: "DeviceRGB" }),
      Soft: image({ SMask: image({}) }),
      Shrunk: form(text(400, 400, 12), [0.5, 0, 0, 0.5, 0, 0]),
      Shifted: form("100 100 20 20 re f", [1, 0, 0, 1, -90, 0]),
      Opaque: form("/Solid gs 100 100 20 20 re f", [1, 0, 0, 1, 0, 0]),
      Endless: form("/Endless Do", [1, 0, 0, 1, 0, 0]),
    },
  });
  const shared = context.register(resources);
  for (let number = 1; number <= pages; number++) {
    const page = pdf.addPage(size);
    page.node.set(PDFName.of("Resources"), shared);
    write(page, number === at ? every + content : every);
  }
  change?.(pdf, pdf.getPage(at - 1));
  return pdf.save();
}
