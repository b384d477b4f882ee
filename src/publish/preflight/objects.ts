import { constants, inflateSync } from "node:zlib";
import { PDFArray, PDFDict, PDFName, PDFNumber, PDFRawStream, PDFStream, decodePDFRawStream } from "../pdf-lib.ts";
import type { PDFObject, PDFPage } from "../pdf-lib.ts";
import type { Bounds } from "./geometry.ts";
import { digestOf, keyOf } from "../../project/disk/digests.ts";

// Readers that give nothing for a value of the wrong type, where pdf-lib's own would throw.

const MOST_STREAM_BYTES = 64 * 1024 * 1024;

export function entry(from: PDFObject | undefined, ...keys: readonly string[]): PDFObject | undefined {
  return keys.reduce<PDFObject | undefined>((object, key) => {
    const dict = object instanceof PDFStream ? object.dict : object;
    return dict instanceof PDFDict ? dict.lookup(PDFName.of(key)) : undefined;
  }, from);
}

export const pdfNameOf = (object: PDFObject | undefined): string | undefined =>
  object instanceof PDFName ? object.decodeText() : undefined;

export const numberOf = (object: PDFObject | undefined): number | undefined =>
  object instanceof PDFNumber ? object.asNumber() : undefined;

export const pdfListOf = (object: PDFObject | undefined): (PDFObject | undefined)[] =>
  object instanceof PDFArray ? object.asArray().map((_, index) => object.lookup(index)) : [];

export const numbersOf = (object: PDFObject | undefined): number[] | undefined =>
  object instanceof PDFArray ? pdfListOf(object).map((item) => numberOf(item) ?? 0) : undefined;

export function boundsOf(object: PDFObject | undefined): Bounds | undefined {
  const corners = numbersOf(object);
  if (corners?.length !== 4) return undefined;
  const [x, y, u, v] = corners;
  return { left: Math.min(x, u), bottom: Math.min(y, v), right: Math.max(x, u), top: Math.max(y, v) };
}

/** A stream's decoded bytes, or those of a list of streams. */
export function bytesOf(object: PDFObject | undefined): Uint8Array {
  if (object instanceof PDFArray)
    return Buffer.concat(pdfListOf(object).flatMap((part) => [bytesOf(part), Buffer.of(10)]));
  if (!(object instanceof PDFRawStream)) return new Uint8Array();
  // Nearly every stream is plain Flate, which zlib reads many times faster than pdf-lib.
  if (pdfNameOf(entry(object, "Filter")) === "FlateDecode" && !entry(object, "DecodeParms"))
    return inflateSync(object.contents, { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: MOST_STREAM_BYTES });
  return decodePDFRawStream(object).decode();
}

/** The same for two pages that have the same boxes, contents, fonts and pictures. `known` spares hashing a font twice. */
export function digestOfPage({ node, doc }: PDFPage, known: Map<PDFObject, string>): string {
  const digest = (given: PDFObject | undefined): string => {
    const object = doc.context.lookup(given);
    if (!(object instanceof PDFDict || object instanceof PDFArray || object instanceof PDFRawStream))
      return String(object);
    if (known.has(object)) return known.get(object)!;
    // A drawing may contain itself.
    known.set(object, "itself");
    const dict = object instanceof PDFRawStream ? object.dict : object;
    const parts =
      dict instanceof PDFArray
        ? dict.asArray().map(digest)
        : dict.entries().map(([key, value]) => `${key}${digest(value)}`);
    known.set(object, keyOf(parts, object instanceof PDFRawStream && digestOf(object.contents)));
    return known.get(object)!;
  };
  return [node.MediaBox(), node.Contents(), node.Resources(), node.Annots()].map(digest).join();
}
