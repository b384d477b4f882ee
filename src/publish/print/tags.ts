// Nine in ten of a gathering's objects are inner tags, which joining only renumbers. Parsing them would be most of its work.
import { ParseSpeeds, PDFDocument, PDFObject, PDFRef } from "../pdf-lib.ts";

const DOCUMENT = /(\d+) 0 obj\n<<\/Type \/StructElem\n\/S \/Document\n/;
/** A tag of nothing but names and numbers. Any other is parsed as usual. */
const PLAIN_TAG =
  /\n(\d+) 0 obj\n(<<\/Type \/StructElem\n\/S \/(?!Document)\w+\n\/P (\d+) 0 R\n(?:\/Pg \d+ 0 R\n)?\/K [\d R[\]]+>>)\nendobj/g;

/** A tag as the browser wrote it. */
export class UnparsedTag extends PDFObject {
  readonly #text: string;

  constructor(text: string) {
    super();
    this.#text = text;
  }

  renumbered(offset: number): UnparsedTag {
    return new UnparsedTag(this.#text.replace(/\d+(?= 0 R)/g, (number) => String(Number(number) + offset)));
  }

  /** Its page, or else the first tag that it holds. */
  get firstLink(): { isPage: boolean; ref: PDFRef } | undefined {
    const [, key, number] = /\/(Pg|K) \[?(\d+) 0 R/.exec(this.#text) ?? [];
    return key ? { isPage: key === "Pg", ref: PDFRef.of(Number(number)) } : undefined;
  }

  override sizeInBytes(): number {
    return this.#text.length;
  }

  override copyBytesInto(buffer: Uint8Array, offset: number): number {
    for (let at = 0; at < this.#text.length; at++) buffer[offset + at] = this.#text.charCodeAt(at);
    return this.#text.length;
  }
}

/** Opens a gathering. Of its tags, the Document and its own children are sure to be parsed. */
export async function openGathering(bytes: Uint8Array): Promise<PDFDocument> {
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
  const [, document] = DOCUMENT.exec(text) ?? [];
  const tags: [number, string][] = [];
  const rest = text.replace(PLAIN_TAG, (whole, number: string, tag: string, parent: string) => {
    if (document === undefined || parent === document) return whole;
    tags.push([Number(number), tag]);
    return "";
  });
  // pdf-lib reads objects in turn, so the table of their places is not needed, and is long.
  const unlisted = rest.replace(/\nxref\n[\d \nfn]+trailer\n/, "\ntrailer\n");
  const options = { updateMetadata: false, parseSpeed: ParseSpeeds.Fastest };
  const pdf = await PDFDocument.load(Buffer.from(unlisted, "latin1"), options);
  for (const [number, tag] of tags) pdf.context.assign(PDFRef.of(number), new UnparsedTag(tag));
  return pdf;
}
