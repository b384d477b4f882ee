// Reads the user's pictures before layout. A browser is started only for an SVG that needs one.
import type { Browser } from "puppeteer-core";
import { CheckError, InputError } from "../base/errors.ts";
import { giveNote } from "../base/text/notes.ts";
import type { DiskGallery } from "../project/pictures/gallery.ts";
import { damaged } from "../project/pictures/own.ts";
import type { OwnSvg } from "../project/pictures/svg.ts";
import { launchBrowser, type BrowserOptions } from "./browser.ts";

/** The SVG can run nothing here, and fetch nothing. */
const STAGE = `<!doctype html>
  <meta http-equiv="Content-Security-Policy" content="default-src data:; script-src 'none'; style-src 'unsafe-inline'">`;

/** Runs in the page: shows the SVG, still and with its fonts in, and returns those of the letters that come out as boxes. */
const SHOW = `async (markup, letters) => {
  const root = new DOMParser().parseFromString(markup, "image/svg+xml").querySelector("svg");
  document.documentElement.replaceWith(root);
  // First, since text that is styled before its font is in keeps the stand-in.
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  root.style.cssText += ";width:100vw!important;height:100vh!important;max-width:none!important;max-height:none!important";
  root.pauseAnimations();
  root.setCurrentTime(0);
  for (const animation of document.getAnimations()) animation.cancel();
  const look = (letter) => {
    const sample = Object.assign(document.createElement("canvas"), { width: 24, height: 24 });
    Object.assign(sample.getContext("2d"), { font: "16px sans-serif" }).fillText(letter, 2, 18);
    return sample.toDataURL();
  };
  return [...letters].filter((letter) => look(letter) === look("\u{10fffd}"));
}`;

async function drawIn(browser: Browser, svg: OwnSvg, width: number, height: number): Promise<Uint8Array> {
  const page = await browser.newPage();
  await page.setViewport({ width, height });
  await page.setContent(STAGE);
  const boxes = (await page.evaluate(`(${SHOW})(...${JSON.stringify([svg.markup, svg.letters])})`).catch(() => {
    throw damaged(svg.name);
  })) as string[];
  if (boxes.length > 0)
    throw new InputError(
      `The picture ${svg.name} has text in letters that no font on this computer has: ${boxes.slice(0, 8).join(" ")}.`,
      "Turn its text into paths, or export it as a PNG.",
    );
  const png = await page.screenshot({ omitBackground: true, optimizeForSpeed: true });
  await page.close();
  return png;
}

export async function loadPictures(
  gallery: DiskGallery,
  names: Iterable<string>,
  options: BrowserOptions,
): Promise<void> {
  let browser: Browser | undefined;
  try {
    await gallery.load(names, async (svg, width, height) => {
      browser ??= await launchBrowser({ browser: options.browser, note: giveNote }).catch((error: unknown) => {
        if (!(error instanceof CheckError)) throw error;
        const problem = `The picture ${svg.name} has ${svg.feature}, which only a browser draws rightly. ${error.problem}`;
        throw new CheckError(problem, `${error.remedy} Or export the picture as a PNG.`);
      });
      return drawIn(browser, svg, width, height);
    });
  } finally {
    await browser?.close();
  }
}
