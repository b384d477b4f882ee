// Has a job set in a worker, and puts its pages into the document.
import { employ } from "../play/make/work.ts";
import sheetCss from "../print/print.css?inline";
import type { Printout, TypesetTask } from "./job.ts";

/** In milliseconds: how long the page is kept from answering. */
const SLICE = 30;

let loadedFonts: FontFace[] = [];

/** The pages, with their fonts loaded in place of the last job's. */
export async function typesetInWorker(task: TypesetTask, signal: AbortSignal): Promise<Printout> {
  const worker = new Worker(new URL("./typeset.worker.ts", import.meta.url), { type: "module" });
  const [printout] = await employ<TypesetTask, Printout>(worker, task, signal);
  const fonts: FontFace[] = [];
  await inSlices(printout.fonts, ({ family, data, weight, style, unicodeRange }) =>
    fonts.push(new FontFace(family, data, { weight: String(weight), style, unicodeRange })),
  );
  await Promise.all(fonts.map((font) => font.load()));
  signal.throwIfAborted();
  for (const font of loadedFonts) document.fonts.delete(font);
  for (const font of (loadedFonts = fonts)) document.fonts.add(font);
  return printout;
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
