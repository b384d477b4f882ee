// While pages are in the tray, the browser prints those and nothing else of the document.
import { pageRule } from "../print/styles.ts";
import type { Printout } from "./job.ts";
import { inSlices, pagesRoot } from "./pages.ts";

const ALONE_ON_PAPER = `
  zebra-tray { display: none }
  @media print {
    html, body { all: initial !important; display: block !important }
    body > :not(zebra-tray), body::before, body::after { display: none !important }
    zebra-tray { display: block }
  }`;

/** A page that is a hair shorter than its paper never spills on to a blank one. */
const ONE_TO_A_SHEET =
  "#pages { all: initial; display: block } section { margin-bottom: -1pt } section + section { break-before: page }";

function newTray(printout: Printout): { tray: HTMLElement; pages: HTMLElement } {
  const tray = document.createElement("zebra-tray");
  const textContent = pageRule(printout.paper) + ALONE_ON_PAPER;
  tray.append(Object.assign(document.createElement("style"), { textContent }));
  return { tray, pages: pagesRoot(tray, printout, ONE_TO_A_SHEET) };
}

let loaded: HTMLElement | undefined;
let standing: Printout | undefined;
let ownTitle: string | undefined;

function emptyTray(): void {
  loaded?.remove();
  loaded = undefined;
}

function load(tray: HTMLElement, title: string): void {
  emptyTray();
  document.body.append((loaded = tray));
  tray.title = title;
}

/** Sets what the browser's own Print prints. With nothing, that is the document as it stands. */
export function offerToPrint(printout: Printout | undefined): void {
  emptyTray();
  standing = printout;
}

/** Opens the browser's print dialog on some of a printout's pages. */
export async function printPages(printout: Printout, from = 0, to = Infinity): Promise<void> {
  const { tray, pages } = newTray(printout);
  await inSlices(printout.pages.slice(from, to), (html) => pages.insertAdjacentHTML("beforeend", html));
  load(tray, printout.title);
  print();
}

addEventListener("beforeprint", () => {
  if (!loaded && standing) {
    const { tray, pages } = newTray(standing);
    pages.innerHTML = standing.pages.join("");
    load(tray, standing.title);
  }
  // A browser names a saved PDF after the document.
  ownTitle ??= document.title;
  document.title = loaded?.title ?? ownTitle;
});

addEventListener("afterprint", () => {
  document.title = ownTitle ?? document.title;
  ownTitle = undefined;
});

// A phone goes on drawing the pages after `afterprint`, so they stay until the reader is back at the document.
for (const type of ["pointerdown", "keydown"]) addEventListener(type, emptyTray, { capture: true });
