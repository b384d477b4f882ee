import type { Printout } from "./job.ts";
import { inSlices, pagesRoot } from "./pages.ts";

const PIXELS_TO_A_POINT = 4 / 3;

const layoutCss = ({ paper }: Printout): string => `
  #pages { all: initial; display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 26rem), 1fr)); gap: 1rem }
  .leaf { aspect-ratio: ${paper.width / paper.height}; contain: strict; content-visibility: auto; background: #fff; outline: 1px solid #8886 }
  section { transform: scale(var(--scale)); transform-origin: 0 0 }`;

/** Shows the pages as they will print, each as wide as its column. `onProgress` is told the share that is there. */
export async function showPages(
  parent: HTMLElement,
  printout: Printout,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<void> {
  const host = document.createElement("zebra-pages");
  const pages = pagesRoot(host, printout, layoutCss(printout));
  const fitting = new ResizeObserver(([{ contentRect }]) =>
    pages.style.setProperty("--scale", String(contentRect.width / printout.paper.width / PIXELS_TO_A_POINT)),
  );
  signal.addEventListener("abort", () => fitting.disconnect());
  parent.replaceChildren(host);
  const addPage = (innerHTML: string, index: number): void => {
    const leaf = pages.appendChild(Object.assign(document.createElement("div"), { className: "leaf", innerHTML }));
    // The pages' headings are no part of this document's outline.
    for (const heading of leaf.querySelectorAll("h1, h2, h3")) heading.role = "none";
    if (index === 0) fitting.observe(leaf);
    onProgress((index + 1) / printout.pages.length);
  };
  await inSlices(printout.pages, addPage, signal);
}
