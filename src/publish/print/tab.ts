import type { Browser, Page } from "puppeteer-core";
import { CheckError } from "../../base/errors.ts";

/** Text may pass its box by this many CSS pixels. The margins and the cells' padding allow more. */
const TOLERANCE = 3;

/** Runs in the page: shows it once its fonts are in, and finds the first text that is not where its frame put it. */
const SHOW_AND_CHECK = `(async () => {
  await Promise.all([...document.fonts].map((font) => font.load()));
  document.body.className = "ready";
  await Promise.all([...document.images].map((image) => image.decode()));
  for (const [page, sheet] of [...document.querySelectorAll("section")].entries())
    for (const box of sheet.querySelectorAll(":scope > :not(svg, img)"))
      if (box.scrollWidth - box.clientWidth > ${TOLERANCE}) return { page, text: box.textContent };
})()`;

/** Runs in the page: takes over another gathering's pages, and keeps the fonts, which are slow to load. */
const turnTo = (url: string): string => `(async () => {
  const next = new DOMParser().parseFromString(await (await fetch(${JSON.stringify(url)})).text(), "text/html");
  document.documentElement.lang = next.documentElement.lang;
  for (const tag of ["body", "title", "style"]) document.querySelector(tag).replaceWith(next.querySelector(tag));
})()`;

export interface PrintRequest {
  readonly url: string;
  readonly tagged: boolean;
  /** The same for two gatherings with the same fonts. */
  readonly fonts: string;
  /** For messages: the document, and the number of the gathering's first page. */
  readonly title: string;
  readonly firstPage: number;
}

/** A tab's memory grows with all that it has printed. */
const MOST_PRINTS = 12;

/** A tab that prints gatherings one after another. */
export class Tab {
  readonly #opened: Promise<Page>;
  readonly #crashed: Promise<never>;
  #fonts: string | undefined;
  #prints = 0;

  constructor(browser: Browser) {
    // Or it would work out every style anew before and after each printing.
    this.#opened = browser.newPage().then((page) => page.emulateMediaType("print").then(() => page));
    // A crashed tab never answers.
    this.#crashed = this.#opened.then((page) => new Promise<never>((_, reject) => page.once("error", reject)));
    this.#crashed.catch(() => {});
  }

  get worn(): boolean {
    return this.#prints >= MOST_PRINTS;
  }

  /** The browser may have gone first, which closes it too. */
  close(): void {
    this.#opened.then((page) => page.close()).catch(() => {});
  }

  print(request: PrintRequest): Promise<Uint8Array> {
    this.#prints++;
    return Promise.race([this.#print(request), this.#crashed]);
  }

  async #print({ url, tagged, fonts, title, firstPage }: PrintRequest): Promise<Uint8Array> {
    const page = await this.#opened;
    await (fonts === this.#fonts ? page.evaluate(turnTo(url)) : page.goto(url, { timeout: 0 }));
    this.#fonts = fonts;
    const overflow = (await page.evaluate(SHOW_AND_CHECK)) as { page: number; text: string } | undefined;
    if (overflow) {
      const text = overflow.text.replace(/\s+/g, " ").slice(0, 60);
      throw new CheckError(
        `On page ${firstPage + overflow.page} of "${title}", "${text}" is wider than its place.`,
        "Nothing was replaced. Reword it, or choose another trim.",
      );
    }
    return page.pdf({ preferCSSPageSize: true, printBackground: true, tagged, timeout: 0, waitForFonts: false });
  }
}
