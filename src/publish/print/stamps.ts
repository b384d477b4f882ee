// The browser would write a picture's paths again wherever it stands. Here each is stored once, and stamped.
import { deflateSync } from "node:zlib";
import type { PDFContext, PDFDocument, PDFRawStream, PDFRef } from "../pdf-lib.ts";
import { colord } from "colord";
import { InputError } from "../../base/errors.ts";
import { INCH } from "../../book/trims.ts";
import type { Art, Frame, Ink } from "../../draw/frame.ts";
import { rounded, type XY } from "../../draw/geometry.ts";
import { isStamp, type Gallery, type Stamp } from "../../draw/pictures/gallery.ts";

/** Adds the pictures to the printed pages. */
export type Stamper = (pdf: PDFDocument, forPress: boolean) => Promise<void>;

const DPI = 300;
const OPERATORS: Record<string, string> = { M: "m", L: "l", C: "c", Z: "h" };

const pathOperators = (path: string): string =>
  path.replace(/([MLCZ])([^MLCZ]*)/g, (_, command: string, points: string) => `${points} ${OPERATORS[command]}\n`);

/** A grey is one ink, on any press. */
function paintOperator(paint: string): string {
  const { r, g, b } = colord(paint).toRgb();
  const levels = [r, g, b].map((level) => (level / 255).toFixed(3));
  return r === g && g === b ? `${levels[0]} g` : `${levels.join(" ")} rg`;
}

function shapeOperators(path: string, { fill, evenOdd, stroke, width = 1, cap, dash }: Ink): string {
  const round = Number(cap === "round");
  const line =
    stroke &&
    `${paintOperator(stroke).toUpperCase()} ${rounded(width)} w ${round} J ${round} j [${dash?.join(" ") ?? ""}] 0 d`;
  const painting = fill ? (stroke ? "B" : "f") + (evenOdd ? "*" : "") : "S";
  return `${fill ? paintOperator(fill) : ""} ${line ?? ""}\n${pathOperators(path)}${painting}\n`;
}

const operatorsOf = (art: readonly Art[]): string =>
  art
    .map((part) => {
      if (part.kind === "shape") return shapeOperators(part.path, part.ink);
      if (part.kind === "picture")
        return `${part.width.toFixed(3)} 0 0 ${(-part.height).toFixed(3)} 0 ${part.height.toFixed(3)} cm /Bitmap Do\n`;
      return `q ${pathOperators(part.clip ?? "")}W${part.clipsEvenOdd ? "*" : ""} n\n${operatorsOf(part.art)}Q\n`;
    })
    .join("");

/** As pdf-lib's `flateStream`, which packs in JavaScript and is far slower. */
const packed: (context: PDFContext, ...stream: Parameters<PDFContext["stream"]>) => PDFRawStream = (
  context,
  data,
  dict,
) => context.stream(deflateSync(data), { ...dict, Filter: "FlateDecode" });

/** `largest` is the picture where it is largest, which decides how many pixels a bitmap needs. */
async function formOf(context: PDFContext, largest: Stamp, gallery: Gallery, forPress: boolean): Promise<PDFRef> {
  const { art, stamp, scale = 1 } = largest;
  const XObject: Record<string, PDFRef> = {};
  for (const { name, grey = false } of art.filter((part) => part.kind === "picture")) {
    const needed = ((stamp.width * scale) / INCH) * DPI;
    const { data, width, height } = await gallery.pixels(name, grey, (source) => {
      if (!forPress || source.width >= needed) return Math.ceil(needed * 1.5);
      throw new InputError(
        `The picture ${name} has ${source.width} x ${source.height} pixels, which is ${Math.floor((source.width / needed) * DPI)} dpi where it is printed.`,
        `Printers want ${DPI} dpi: use an SVG, or a bitmap at least ${Math.ceil(needed)} pixels wide.`,
      );
    });
    const image = { Subtype: "Image", Width: width, Height: height, BitsPerComponent: 8 };
    const ColorSpace = grey ? "DeviceGray" : "DeviceRGB";
    XObject.Bitmap = context.register(packed(context, data, { Type: "XObject", ...image, ColorSpace }));
  }
  const form = { Type: "XObject", Subtype: "Form", BBox: [0, 0, stamp.width, stamp.height], Resources: { XObject } };
  return context.register(packed(context, operatorsOf(art), form));
}

/** The frames with their pictures left blank, and what puts those into the PDF, in which the frames' top left is at `corner`. */
export function liftStamps(
  frames: readonly Frame[],
  gallery: Gallery,
  corner: XY,
): { pages: Frame[]; stamper?: Stamper } {
  const stamps = frames.map(({ art }) => art.filter(isStamp));
  if (stamps.every((own) => own.length === 0)) return { pages: [...frames] };
  const blank = (part: Art): Art[] => (!isStamp(part) ? [part] : part.stamp.description ? [{ ...part, art: [] }] : []);
  const pages = frames.map((frame) => ({ ...frame, art: frame.art.flatMap(blank) }));
  return { pages, stamper: stamp.bind(undefined, stamps, corner, gallery) };
}

async function stamp(
  stamps: Stamp[][],
  [left, top]: XY,
  gallery: Gallery,
  pdf: PDFDocument,
  forPress: boolean,
): Promise<void> {
  const { context } = pdf;
  const forms = new Map<string, { name: string; ref: PDFRef }>();
  for (const one of stamps.flat().sort((a, b) => b.scale! - a.scale!))
    if (!forms.has(one.stamp.key))
      forms.set(one.stamp.key, { name: `Stamp${forms.size}`, ref: await formOf(context, one, gallery, forPress) });
  pdf.getPages().forEach((page, index) => {
    if (stamps[index].length === 0) return;
    const { node } = page;
    const placings = stamps[index].map(({ x = 0, y = 0, scale = 1, stamp: { key } }) => {
      const { name, ref } = forms.get(key)!;
      node.setXObject(context.obj(name), ref);
      return `q ${scale.toFixed(5)} 0 0 ${(-scale).toFixed(5)} ${rounded(left + x)} ${rounded(top - y)} cm /${name} Do Q`;
    });
    // pdf-lib has by now closed off the page's own contents, so these are measured from the paper's corner.
    node.addContentStream(context.register(packed(context, `/Artifact BMC\n${placings.join("\n")}\nEMC`)));
  });
}
