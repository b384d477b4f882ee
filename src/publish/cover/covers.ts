import type { Browser } from "puppeteer-core";
import { drawFront } from "../../book/cover/front.ts";
import type { Scene } from "../../book/cover/art/shapes.ts";
import type { CoverSettings } from "../../book/cover/settings.ts";
import type { CoverFacts } from "../../book/cover/words.ts";
import { drawWrap } from "../../book/cover/wrap.ts";
import { coverSize, type Binding } from "../../book/printers.ts";
import { INCH, type Trim } from "../../book/trims.ts";
import { loadPicture } from "./picture.ts";
import { renderScene, toPng } from "../../draw/lettering.ts";
import { openTypecase } from "../fonts/typecase.ts";
import { checkGlyphs } from "../fonts/fonts.ts";

export type { CoverFacts };

function checkLettering(folder: string, { lines }: Scene): void {
  checkGlyphs(folder, lines.map((line) => line.text).join(" "), "the text of the cover");
}

/** The front at its trim size, as an SVG whose type is outlines. */
export async function frontCover(folder: string, book: CoverFacts, trim: Trim): Promise<string> {
  const typecase = openTypecase(folder);
  const picture = book.settings.image ? await loadPicture(folder, book.settings.image) : undefined;
  const front = drawFront(book, trim, typecase.measure, picture);
  checkLettering(folder, front);
  return renderScene(front, typecase, trim);
}

/** The front as a PNG, `width` pixels wide. */
export async function coverPicture(folder: string, book: CoverFacts, trim: Trim, width: number): Promise<Uint8Array> {
  return toPng(await frontCover(folder, book, trim), width);
}

/** The call's printer or spine, or else the recipe's. The recipe's spine holds only for its own printer. */
export function bindingOf({ printer, spine }: CoverSettings, binding: Binding): Binding {
  const otherPrinter = binding.printer !== undefined && binding.printer !== (printer ?? "kdp");
  const given = spine === undefined || otherPrinter ? undefined : spine * INCH;
  return { ...binding, printer: binding.printer ?? printer, spine: binding.spine ?? given };
}

/** The one-page PDF that a printer wraps around the book: back, spine and front, with bleed. */
export async function wrapCover(
  folder: string,
  book: CoverFacts,
  given: Binding,
  browser: Browser,
): Promise<Uint8Array> {
  const binding = bindingOf(book.settings, given);
  const typecase = openTypecase(folder);
  const picture = book.settings.image ? await loadPicture(folder, book.settings.image, binding.trim) : undefined;
  const wrap = drawWrap(book, binding, typecase.measure, picture);
  checkLettering(folder, wrap);
  const { width, height } = coverSize(binding);
  // The type stays text, so that preflight can see where it is.
  const svg = await renderScene(wrap, typecase, { width, height, liveText: true });
  const { printSheet } = await import("./print.ts");
  return printSheet(svg, width, height, browser);
}
