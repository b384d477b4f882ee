import { promisify } from "node:util";
import { deflate, inflateSync } from "node:zlib";
import { PDFArray, PDFDict, PDFHexString, PDFName, PDFPageLeaf, PDFRawStream, PDFRef } from "../pdf-lib.ts";
import type { PDFDocument } from "../pdf-lib.ts";
import { CheckError } from "../../base/errors.ts";
import { withArtifactsMarked } from "./artifacts.ts";
import { joinPdfs, openUndated } from "./join.ts";
import type { XY } from "../../draw/geometry.ts";
import { addLinks } from "./links.ts";
import type { Stamper } from "./stamps.ts";
import type { Bookmark, PagePlace, BoundPages } from "../../book/page/pages.ts";

/** What a reader's program shows of a screen edition. */
export interface Metadata {
  readonly title: string;
  readonly author?: string;
  readonly subject?: string;
  /** Pages open side by side, as a spread needs. */
  readonly facing?: boolean;
}

export interface Finishing extends Pick<BoundPages, "trim" | "links" | "bookmarks"> {
  /** Where each page's frame lies on the trim. */
  readonly insets: readonly XY[];
  /** The lightest that the press holds, as a share of full black. */
  readonly lightestGrey?: number;
  readonly stamper?: Stamper;
}

const name = PDFName.of;

/** A press would print RGB black in four inks, and too light a tint not at all. */
const inGrey = (operators: string, lightest = 0): string =>
  operators.replace(/(?<=^|\s)([\d.]+) \1 \1 (?:rg|(RG))(?=\s)/g, (_, level: string, stroke?: string) => {
    const faint = Number(level) < 1 && Number(level) > 1 - lightest;
    return `${faint ? (1 - lightest).toFixed(3) : level} ${stroke ? "G" : "g"}`;
  });

/** A gathering with the browser's paper cut to the trim, and each frame in its place. */
export async function trimmedGathering(
  printed: Uint8Array,
  { firstPage, pages }: { readonly firstPage: number; readonly pages: number },
  { trim, insets, lightestGrey }: Finishing,
  forPress: boolean,
): Promise<PDFDocument> {
  const pdf = await openUndated(printed);
  const { context } = pdf;
  const box = [0, 0, Number(trim.width.toFixed(4)), Number(trim.height.toFixed(4))];
  // A document remembers its list of pages once asked, and more are yet to be joined to this one.
  const leaves: PDFPageLeaf[] = [];
  pdf.catalog.Pages().traverse((node) => node instanceof PDFPageLeaf && leaves.push(node));
  if (leaves.length !== pages)
    throw new CheckError(
      `The browser printed ${leaves.length} pages where there should be ${pages}.`,
      "Nothing was replaced. Try again, or name another browser with --browser.",
    );
  // Pages are packed on other threads meanwhile.
  const packing = leaves.map(async (node, index) => {
    const [[left, top], { height }] = [insets[firstPage - 1 + index], node.MediaBox().asRectangle()];
    const shift = `1 0 0 1 ${left.toFixed(4)} ${(trim.height - top - height).toFixed(4)} cm\n`;
    for (const key of forPress ? ["MediaBox", "CropBox", "BleedBox", "TrimBox"] : ["MediaBox"])
      node.set(name(key), context.obj(box));
    const contents = node.get(name("Contents")) as PDFRef;
    const { dict, contents: bytes } = context.lookup(contents) as PDFRawStream;
    const operators = Buffer.from(dict.has(name("Filter")) ? inflateSync(bytes) : bytes).toString("latin1");
    const finished = forPress ? inGrey(operators, lightestGrey) : withArtifactsMarked(operators);
    const packed = await promisify(deflate)(Buffer.from(shift + finished, "latin1"));
    context.assign(contents, context.stream(packed, { Filter: "FlateDecode" }));
  });
  await Promise.all(packing);
  return pdf;
}

function addBookmarks(pdf: PDFDocument, { bookmarks }: Finishing, destination: (place: PagePlace) => PDFArray): void {
  const { context } = pdf;
  type Branch = Bookmark & { twigs: Branch[] };
  const branches: Branch[] = [];
  for (const bookmark of bookmarks) {
    const parent = bookmark.depth > 0 ? branches.findLast((branch) => branch.depth === 0) : undefined;
    (parent?.twigs ?? branches).push({ ...bookmark, twigs: [] });
  }
  const write = (Parent: PDFRef, siblings: readonly Branch[]): { First?: PDFRef; Last?: PDFRef } => {
    const refs = siblings.map(() => context.nextRef());
    siblings.forEach((branch, index) => {
      const [Title, Dest] = [PDFHexString.fromText(branch.title), destination(branch)];
      // A negative count shows the branch closed.
      const twigs = branch.twigs.length > 0 ? { ...write(refs[index], branch.twigs), Count: -branch.twigs.length } : {};
      const [Prev, Next] = [refs[index - 1], refs[index + 1]];
      context.assign(refs[index], context.obj({ Title, Parent, Dest, Prev, Next, ...twigs }));
    });
    return { First: refs[0], Last: refs.at(-1) };
  };
  const root = context.nextRef();
  context.assign(root, context.obj({ Type: "Outlines", ...write(root, branches), Count: branches.length }));
  pdf.catalog.set(name("Outlines"), root);
}

/**
 * Makes one PDF of the trimmed gatherings. With metadata it is for the screen, and has links and bookmarks too;
 * without, it is for a press. It holds no date, so the same pages give the same bytes.
 */
export async function finishPdf(
  parts: readonly PDFDocument[],
  outline: Finishing,
  metadata?: Metadata,
): Promise<Uint8Array> {
  const pdf = joinPdfs(parts);
  const { context, catalog } = pdf;
  await outline.stamper?.(pdf, !metadata);
  if (metadata) {
    const pages = pdf.getPages();
    const destination = ({ page, y }: PagePlace): PDFArray =>
      context.obj([pages[page - 1].ref, "XYZ", null, Math.round(outline.trim.height - y), null]);
    addLinks(pdf, outline, destination);
    addBookmarks(pdf, outline, destination);
    const { title: Title, author: Author, subject: Subject } = metadata;
    const info = PDFDict.withContext(context);
    for (const [key, value] of Object.entries({ Title, Author, Subject, Creator: "Zebrapress" }))
      if (value) info.set(name(key), PDFHexString.fromText(value));
    context.trailerInfo.Info = context.register(info);
    if (metadata.facing) catalog.set(name("PageLayout"), name("TwoPageRight"));
  } else catalog.delete(name("ViewerPreferences"));
  // Object streams would save a third of a tagged file's size, and take longer than printing it.
  return pdf.save({ useObjectStreams: false, objectsPerTick: Infinity, updateFieldAppearances: false });
}
