import type { Browser } from "puppeteer-core";
import { CheckError } from "../../puzzle/errors.ts";

/** Text may pass its box by this many CSS pixels. The margins and the cells' padding allow more. */
const TOLERANCE = 3;

/** Runs in the page: shows it once its fonts are in, and finds the first text that is not where the plan put it. */
const SHOW_AND_CHECK = `(async () => {
  await Promise.all([...document.fonts].map((font) => font.load()));
  document.body.className = "ready";
  await Promise.all([...document.images].map((image) => image.decode()));
  for (const [page, sheet] of [...document.querySelectorAll("section")].entries())
    for (const box of sheet.querySelectorAll(":scope > :not(svg, img)")) {
      const stacked = box.classList.contains("stack");
      const over = stacked ? box.scrollHeight - box.clientHeight : box.scrollWidth - box.clientWidth;
      if (over > ${TOLERANCE}) return { page, text: box.textContent };
    }
})()`;

export interface Order {
  readonly url: string;
  readonly tagged: boolean;
  /** For messages: the document, and the number of the gathering's first page. */
  readonly title: string;
  readonly firstPage: number;
}

/** Prints one gathering in a tab of its own, whose memory is freed when it closes. */
export async function printGathering(browser: Browser, { url, tagged, title, firstPage }: Order): Promise<Uint8Array> {
  const tab = await browser.newPage();
  // A crashed tab never answers.
  const crashed = new Promise<never>((_, reject) => tab.once("error", reject));
  const print = async (): Promise<Uint8Array> => {
    await tab.goto(url, { timeout: 0 });
    const overflow = (await tab.evaluate(SHOW_AND_CHECK)) as { page: number; text: string } | undefined;
    if (overflow)
      throw new CheckError(
        `On page ${firstPage + overflow.page} of "${title}", "${overflow.text.replace(/\s+/g, " ").slice(0, 60)}" is wider than its place.`,
        "Nothing was replaced. Reword it, or choose another trim.",
      );
    return tab.pdf({ preferCSSPageSize: true, printBackground: true, tagged, timeout: 0, waitForFonts: false });
  };
  const pdf = await Promise.race([print(), crashed]);
  await tab.close();
  return pdf;
}
