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

export interface PrintRequest {
  readonly url: string;
  readonly tagged: boolean;
  /** For messages: the document, and the number of the gathering's first page. */
  readonly title: string;
  readonly firstPage: number;
}

/** A tab that prints gatherings one after another. It closes with the browser. */
export class Tab {
  readonly #opened: Promise<Page>;
  readonly #crashed: Promise<never>;

  constructor(browser: Browser) {
    this.#opened = browser.newPage();
    // A crashed tab never answers.
    this.#crashed = this.#opened.then((page) => new Promise<never>((_, reject) => page.once("error", reject)));
    this.#crashed.catch(() => {});
  }

  print(request: PrintRequest): Promise<Uint8Array> {
    return Promise.race([this.#print(request), this.#crashed]);
  }

  async #print({ url, tagged, title, firstPage }: PrintRequest): Promise<Uint8Array> {
    const page = await this.#opened;
    await page.goto(url, { timeout: 0 });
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
