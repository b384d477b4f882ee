// Puts a printout's fonts and pages into the document.
import sheetCss from "../print/print.css?inline";
import type { Printout } from "./job.ts";

/** In milliseconds: how long the page is kept from answering. */
const SLICE = 30;

let loadedFonts: FontFace[] = [];

/** They take the place of the last printout's. */
export async function loadFonts(printout: Printout, signal: AbortSignal): Promise<void> {
  const fonts: FontFace[] = [];
  await inSlices(printout.fonts, ({ family, data, weight, style, unicodeRange }) =>
    fonts.push(new FontFace(family, data, { weight: String(weight), style, unicodeRange })),
  );
  await Promise.all(fonts.map((font) => font.load()));
  signal.throwIfAborted();
  for (const font of loadedFonts) document.fonts.delete(font);
  for (const font of (loadedFonts = fonts)) document.fonts.add(font);
}

/** Works through a long list, and lets the page answer now and then. */
export async function inSlices<T>(
  list: readonly T[],
  work: (entry: T, index: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  let since = performance.now();
  for (const [index, entry] of list.entries()) {
    if (performance.now() - since > SLICE) {
      await new Promise((resume) => setTimeout(resume));
      since = performance.now();
    }
    signal?.throwIfAborted();
    work(entry, index);
  }
}

/** Gives an element a root for a printout's pages, out of reach of the site's styles. Returns where they go. */
export function pagesRoot(host: HTMLElement, { css, language }: Printout, ownCss: string): HTMLElement {
  const style = Object.assign(document.createElement("style"), { textContent: sheetCss + css + ownCss });
  const pages = Object.assign(document.createElement("div"), { id: "pages", lang: language });
  host.attachShadow({ mode: "open" }).append(style, pages);
  return pages;
}
