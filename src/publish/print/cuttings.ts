// One puzzle as a file to place in another page. Only a PDF needs the browser.
import { inflateSync } from "node:zlib";
import { silent, type Reporter } from "../../base/report.ts";
import { USUAL_WIDTH } from "../../book/cutting.ts";
import { framesOf } from "../../book/page/frames.ts";
import { INCH, MM } from "../../book/trims.ts";
import type { Typecase } from "../../draw/lettering.ts";
import type { CuttingFormat } from "../../export/format.ts";
import { isOurWordFile } from "../../export/word/mark.ts";
import type { WordPicture } from "../../export/word/word.ts";
import { markup } from "../../base/markup.ts";
import { InputError } from "../../base/errors.ts";
import { writeFileWhole } from "../../project/disk/write.ts";
import { interruptibly } from "../../project/workspace/interrupt.ts";
import { withWorkspace } from "../../project/workspace/workspace.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { type BrowserOptions } from "../browser.ts";
import { picturesIn } from "../../puzzle/pictures.ts";
import { loadPictures } from "../pictures.ts";
import { rasterise } from "../png.ts";
import { onWhite, pageSvg } from "./images.ts";
import { printable } from "./document.ts";
import { Press, type PrintDocument } from "./press.ts";
import type { BoundPages } from "../../book/page/pages.ts";
import { prepareCutting } from "../../prepare/cutting.ts";
import { DiskWorld } from "../../project/world.ts";
import { toExport } from "../../family/exports.ts";
import { picturesListed } from "../../export/handout.ts";
import { drawingOf } from "./drawing.ts";
import { availableParallelism } from "node:os";
import { namedBrowser } from "../browsers/find.ts";

export interface CuttingOptions extends BrowserOptions {
  readonly as: CuttingFormat;
  /** In points. */
  readonly width?: number;
  readonly dpi?: number;
  /** Of the pictures. On unless it is false. */
  readonly colour?: boolean;
  /** False leaves out the table to fill in. */
  readonly table?: boolean;
  readonly gridOnly?: boolean;
}

/** A puzzle, where it goes, and where its answer goes if that is wanted. */
export interface Destination {
  readonly puzzle: AnyPuzzle;
  readonly file: string;
  readonly answerFile?: string;
}

const USUAL_DPI = 300;
const MOST_PIXELS = 100e6;
/** Node has four threads for such work. */
const MOST_AT_ONCE = 4;

/** In each file, so that a later export knows that it may replace it. */
const MARK = "A puzzle exported by Zebrapress";
/** sharp compresses the XMP of a PNG, after these bytes. */
const PACKED_XMP = "zTXtXML:com.adobe.xmp\0\0";

export function isCutting(as: CuttingFormat, bytes: Uint8Array): boolean {
  if (as === "docx") return isOurWordFile(bytes);
  const inPdf = Buffer.from(MARK, "utf16le").swap16().toString("hex").toUpperCase();
  const mark = { svg: `<!--${MARK}-->`, png: MARK, pdf: inPdf }[as];
  const file = Buffer.from(bytes);
  const packed = as === "png" ? file.indexOf(PACKED_XMP) : -1;
  return (packed < 0 ? file : inflateSync(file.subarray(packed + PACKED_XMP.length))).includes(mark);
}

async function imageOf(
  bound: BoundPages,
  title: string,
  typecase: Typecase,
  options: CuttingOptions,
): Promise<string | Uint8Array> {
  const { as, dpi = USUAL_DPI } = options;
  const [frame] = framesOf(bound);
  if (as === "svg") {
    const svg = await pageSvg(onWhite(frame), typecase);
    const end = svg.indexOf(">");
    // Its units are points, and a bare number would be taken for pixels.
    const opening = svg.slice(0, end).replace(/ (width|height)="[\d.]+/g, "$&pt");
    return `${opening} role="img"><!--${MARK}-->${markup`<title>${title}</title>`.html}${svg.slice(end + 1)}`;
  }
  if (frame.width * frame.height * (dpi / INCH) ** 2 > MOST_PIXELS)
    throw new InputError(
      `"${title}" would be over ${MOST_PIXELS / 1e6} megapixels.`,
      "Lower --dpi or --width, or use --as svg.",
    );
  const xmp = `<x:xmpmeta xmlns:x="adobe:ns:meta/" x:xmptk="${MARK}"/>`;
  return (await rasterise(await pageSvg(frame, typecase), (frame.width * dpi) / INCH, true))
    .withDensity(dpi)
    .withXmp(xmp)
    .png({ compressionLevel: 2 })
    .toBuffer();
}

/** A puzzle, and its answer, as SVGs. */
export async function cuttingSvgs(
  folder: string,
  puzzle: AnyPuzzle,
  { width, colour = true }: Pick<CuttingOptions, "width" | "colour">,
): Promise<Record<"puzzle" | "answer", string>> {
  const world = new DiskWorld(folder);
  await loadPictures(world.gallery, picturesIn([puzzle]), {});
  const cutting = prepareCutting(world, puzzle, colour, width);
  const drawn = async (part: "puzzle" | "answer"): Promise<string> =>
    String(await imageOf(cutting[part], puzzle.title, cutting.typecase, { as: "svg" }));
  return { puzzle: await drawn("puzzle"), answer: await drawn("answer") };
}

async function wordPictures(
  world: DiskWorld,
  names: readonly string[],
  colour?: boolean,
): Promise<Map<string, WordPicture>> {
  const pictures = new Map<string, WordPicture>();
  for (const name of names) {
    const { default: sharp } = await import("sharp");
    const { bytes } = await world.gallery.bitmapFile(name, { colour });
    const { data, info } = await sharp(bytes).png().toBuffer({ resolveWithObject: true });
    pictures.set(name, { png: data, shape: info.width / info.height });
  }
  return pictures;
}

/** Sets every puzzle before it writes any, so that one that does not fit changes nothing. */
export async function writeCuttings(
  folder: string,
  destinations: readonly Destination[],
  options: CuttingOptions,
  reporter: Reporter,
): Promise<void> {
  const { as, width, colour = true } = options;
  const shown = options.gridOnly ? "grid" : options.table === false ? "no-table" : "all";
  if (as === "pdf") namedBrowser(options);
  const world = new DiskWorld(folder);
  await loadPictures(world.gallery, picturesIn(destinations.map(({ puzzle }) => puzzle)), options);
  const files = new Map<string, string | Uint8Array>();
  const documents = new Map<string, PrintDocument>();
  // Pixels are drawn and packed on other threads, so a few images are made at once.
  const drawing: Promise<void>[] = [];
  const inTurn = async (draw: () => Promise<void>): Promise<void> => {
    drawing.push(draw());
    drawing.at(-1)!.catch(() => {});
    if (drawing.length > Math.min(availableParallelism(), MOST_AT_ONCE)) await drawing.shift();
  };
  const gridless: { title: string; needs: number }[] = [];
  const progress = (destinations.length > 1 ? reporter : silent).progress("Setting puzzles", destinations.length);
  try {
    for (const { puzzle, file, answerFile } of destinations) {
      const { title } = puzzle;
      const language = world.language(puzzle.language);
      const parts = [["puzzle", file] as const, ...(answerFile ? [["answer", answerFile] as const] : [])];
      if (as === "docx") {
        const exported = toExport(puzzle, () => ({ stored: puzzle, phrasebook: language }));
        const { wordFiles } = await import("../../export/word/word.ts");
        const pictures = await wordPictures(world, picturesListed(exported), colour);
        const picture = exported.part.isDrawn ? await drawingOf(world, puzzle, colour, USUAL_DPI, width) : undefined;
        const written = await wordFiles(exported, {
          width: width ?? USUAL_WIDTH,
          parts: shown,
          pictures,
          drawing: picture,
        });
        if (written.needs) gridless.push({ title, needs: written.needs });
        for (const [part, path] of parts) files.set(path, written[part]);
      } else {
        const cutting = await interruptibly(() => prepareCutting(world, puzzle, colour, width, shown));
        const { fonts, typecase } = cutting;
        if (cutting.needs) gridless.push({ title, needs: cutting.needs });
        const common = { title, language: language.code, world, fonts, metadata: { title, subject: MARK } };
        for (const [part, path] of parts)
          if (as === "pdf") documents.set(path, { ...common, ...printable(cutting[part]) });
          else await inTurn(async () => void files.set(path, await imageOf(cutting[part], title, typecase, options)));
      }
      progress.advance();
    }
    await Promise.all(drawing);
  } finally {
    progress.done();
  }
  if (gridless.length > 0) {
    const [{ title, needs }] = gridless.toSorted((a, b) => b.needs - a.needs);
    const who = gridless.length > 1 ? `"${title}" and ${gridless.length - 1} more have` : `"${title}" has`;
    reporter.note(
      `${who} only a table to fill in: at ${Math.round((width ?? USUAL_WIDTH) / MM)} mm the grid's cells would be too small to mark. ` +
        `--width ${needs}mm holds the grid.`,
    );
  }
  for (const [path, contents] of files) writeFileWhole(path, contents);
  if (documents.size === 0) return;
  await withWorkspace(folder, (workspace) => {
    const press = new Press(workspace);
    for (const [path, document] of documents) press.add(document, (pdf) => writeFileWhole(path, pdf));
    return press.run(options, reporter);
  });
}
