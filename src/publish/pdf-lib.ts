// What we use of pdf-lib. The compiled package has just this bundled in, at a small part of its weight.
export {
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFHexString,
  PDFName,
  PDFNumber,
  PDFObject,
  PDFPageLeaf,
  PDFPageTree,
  PDFRawStream,
  PDFRef,
  PDFStream,
  PDFString,
  ParseSpeeds,
  decodePDFRawStream,
} from "@cantoo/pdf-lib";
export type { PDFContext, PDFPage } from "@cantoo/pdf-lib";
