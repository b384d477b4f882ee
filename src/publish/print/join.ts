// pdf-lib's own copyPages drops the tags, so gatherings are joined object by object.
import { PDFArray, PDFDict, PDFName, PDFNumber, PDFPageLeaf, PDFPageTree, PDFRef, PDFRawStream } from "../pdf-lib.ts";
import type { PDFDocument, PDFObject } from "../pdf-lib.ts";
import { UnparsedTag, openGathering } from "./tags.ts";

const name = PDFName.of;
const [PARENT, KIDS, STRUCT_PARENTS] = ["Parent", "K", "StructParents"].map(name);
const FONT_NAMES = ["BaseFont", "FontName"].map(name);

export async function openUndated(bytes: Uint8Array): Promise<PDFDocument> {
  const pdf = await openGathering(bytes);
  // It holds the time of printing.
  pdf.context.delete(pdf.context.trailerInfo.Info as PDFRef);
  delete pdf.context.trailerInfo.Info;
  return pdf;
}

/** Copies every object of a gathering into the book under new numbers, and returns the copy of its catalogue. */
function adopt({ context }: PDFDocument, part: PDFDocument, index: number): PDFDict {
  const offset = context.largestObjectNumber;
  // Two subsets of a font must not share a name, and the browser starts each file at AAAAAA.
  const tag = [676, 26, 1].map((place) => String.fromCharCode(65 + (Math.floor(index / place) % 26))).join("");
  const copyDict = (dict: PDFDict): PDFDict => {
    const entries = new Map<PDFName, PDFObject>();
    for (const [key, value] of dict.entries()) {
      const isFontName = value instanceof PDFName && FONT_NAMES.includes(key);
      entries.set(key, isFontName ? name(value.decodeText().replace(/[A-Z]{3}\+/, `${tag}+`)) : copy(value));
    }
    const kind = dict instanceof PDFPageLeaf ? PDFPageLeaf : dict instanceof PDFPageTree ? PDFPageTree : PDFDict;
    return kind.fromMapWithContext(entries, context);
  };
  const copy = (object: PDFObject): PDFObject => {
    if (object instanceof UnparsedTag) return object.renumbered(offset);
    if (object instanceof PDFRef) return PDFRef.of(object.objectNumber + offset);
    if (object instanceof PDFRawStream) return PDFRawStream.of(copyDict(object.dict), object.contents);
    if (object instanceof PDFArray) return context.obj(object.asArray().map(copy));
    return object instanceof PDFDict ? copyDict(object) : object;
  };
  for (const [ref, object] of part.context.enumerateIndirectObjects())
    if (object !== part.catalog) context.assign(copy(ref) as PDFRef, copy(object));
  return copyDict(part.catalog);
}

/** A tag holds one kid, or a list of them. */
export const kidsOf = (tag: PDFDict): PDFObject[] => {
  const kids = tag.get(KIDS);
  return kids instanceof PDFArray ? kids.asArray() : kids ? [kids] : [];
};

/** Hangs a gathering's tags under the book's own Document, and renumbers the way from its pages back to them. */
function joinTags(book: PDFDocument, root: PDFDict, pages: PDFPageTree): void {
  const { context } = book;
  const lookup = (dict: PDFDict, key: string): PDFDict => context.lookup(dict.get(name(key)), PDFDict);
  const bookRoot = lookup(book.catalog, "StructTreeRoot");
  const document = lookup(bookRoot, "K");
  const kids = kidsOf(lookup(root, "K"));
  for (const kid of kids) context.lookup(kid, PDFDict).set(name("P"), bookRoot.get(KIDS)!);
  document.set(KIDS, context.obj([...kidsOf(document), ...kids]));

  const numbersOf = (tree: PDFDict): PDFArray => lookup(tree, "ParentTree").lookup(name("Nums"), PDFArray);
  const numbers = numbersOf(bookRoot);
  const next = (): number => numbers.lookup(numbers.size() - 2, PDFNumber).asNumber() + 1;
  const offset = next();
  const shifted = (key: PDFObject): PDFObject =>
    key instanceof PDFNumber ? PDFNumber.of(key.asNumber() + offset) : key;
  for (const entry of numbersOf(root).asArray()) numbers.push(shifted(entry));
  pages.traverse((page) => page.has(STRUCT_PARENTS) && page.set(STRUCT_PARENTS, shifted(page.get(STRUCT_PARENTS)!)));
  bookRoot.set(name("ParentTreeNextKey"), PDFNumber.of(next()));
  for (const key of ["K", "ParentTree"]) context.delete(root.get(name(key)) as PDFRef);
}

/** One document of the gatherings' pages, in order, with no metadata. */
export function joinPdfs([book, ...rest]: readonly PDFDocument[]): PDFDocument {
  if (rest.length === 0) return book;
  const { context, catalog } = book;
  const trees = [catalog.get(name("Pages")) as PDFRef];
  for (const [index, gathering] of rest.entries()) {
    const part = adopt(book, gathering, index + 1);
    trees.push(part.get(name("Pages")) as PDFRef);
    const tags = part.get(name("StructTreeRoot")) as PDFRef | undefined;
    if (!tags) continue;
    joinTags(book, context.lookup(tags, PDFDict), part.lookup(name("Pages")) as PDFPageTree);
    context.delete(tags);
  }
  const branches = trees.map((tree) => context.lookup(tree, PDFDict));
  const Count = branches.reduce((sum, branch) => sum + branch.lookup(name("Count"), PDFNumber).asNumber(), 0);
  const top = PDFPageTree.withContext(context);
  const topRef = context.register(top);
  top.set(name("Kids"), context.obj(trees));
  top.set(name("Count"), PDFNumber.of(Count));
  for (const branch of branches) branch.set(PARENT, topRef);
  catalog.set(name("Pages"), topRef);
  return book;
}
