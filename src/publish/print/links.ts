import { PDFArray, PDFDict, PDFHexString, PDFName, PDFNumber, PDFRef, PDFString } from "../pdf-lib.ts";
import type { PDFDocument, PDFObject } from "../pdf-lib.ts";
import { kidsOf } from "./join.ts";
import { UnparsedTag } from "./tags.ts";
import type { BoundPages, Link, PagePlace } from "../../book/page/pages.ts";

const name = PDFName.of;

const uriOf = (url: string): string => url.replaceAll("(", "%28").replaceAll(")", "%29");

/** The page of the first thing that a tag holds. */
function pageOf(pdf: PDFDocument, object: PDFObject | undefined): PDFObject | undefined {
  const tag = pdf.context.lookup(object);
  const link = tag instanceof UnparsedTag ? tag.firstLink : undefined;
  if (link) return link.isPage ? link.ref : pageOf(pdf, link.ref);
  return tag instanceof PDFDict ? (tag.get(name("Pg")) ?? pageOf(pdf, kidsOf(tag)[0])) : undefined;
}

/** Adds each link with a tag of its own, which a screen reader meets after the text of its page. */
export function addLinks(
  pdf: PDFDocument,
  { links, bookmarks, trim }: Pick<BoundPages, "trim" | "links" | "bookmarks">,
  destination: (place: PagePlace) => PDFArray,
): void {
  if (links.length === 0) return;
  const { context } = pdf;
  const pages = pdf.getPages();
  const root = pdf.catalog.lookup(name("StructTreeRoot"), PDFDict);
  const [documentRef, document] = [root.get(name("K")), root.lookup(name("K"), PDFDict)];
  const parents = root.lookup(name("ParentTree"), PDFDict).lookup(name("Nums"), PDFArray);
  let key = parents.lookup(parents.size() - 2, PDFNumber).asNumber() + 1;
  const tags = pages.map((): PDFRef[] => []);

  const describe = (to: Link["to"]): string => {
    if ("url" in to) return to.url;
    const above = bookmarks.findLast(({ page, y }) => page < to.page || (page === to.page && y <= to.y + 1));
    return above ? `${above.title}, ${to.page}` : String(to.page);
  };
  for (const { page, x, y, width, height, to } of links) {
    const Rect = [x, trim.height - y - height, x + width, trim.height - y].map((edge) => Math.round(edge * 10) / 10);
    const target = "url" in to ? { A: { S: "URI", URI: PDFString.of(uriOf(to.url)) } } : { Dest: destination(to) };
    const words = { Contents: PDFHexString.fromText(describe(to)), StructParent: key };
    const Obj = context.register(
      context.obj({ Type: "Annot", Subtype: "Link", Rect, Border: [0, 0, 0], ...target, ...words }),
    );
    const { node, ref: Pg } = pages[page - 1];
    const tag = context.register(
      context.obj({ Type: "StructElem", S: "Link", P: documentRef, Pg, K: { Type: "OBJR", Obj, Pg } }),
    );
    tags[page - 1].push(tag);
    parents.push(PDFNumber.of(key++));
    parents.push(tag);
    // The page's own `addAnnot` would also wrap its contents in two more streams.
    if (!node.has(name("Annots"))) node.set(name("Annots"), context.obj([]));
    node.lookup(name("Annots"), PDFArray).push(Obj);
    node.set(name("Tabs"), name("S"));
  }
  root.set(name("ParentTreeNextKey"), PDFNumber.of(key));

  const indices = new Map<PDFObject | undefined, number>(pages.map(({ ref }, index) => [ref, index]));
  const merged: PDFObject[] = [];
  let done = 0;
  for (const kid of kidsOf(document)) {
    for (const page = indices.get(pageOf(pdf, kid)) ?? 0; done < page;) merged.push(...tags[done++]);
    merged.push(kid);
  }
  document.set(name("K"), context.obj([...merged, ...tags.slice(done).flat()]));
}
