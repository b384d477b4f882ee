import type { Browser } from "puppeteer-core";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { beforeAll, expect, test } from "vitest";
import { silent } from "../../src/base/report.ts";
import { stockOf } from "../../src/book/resolve.ts";
import { parseTrim } from "../../src/book/trims.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
import { wrapCover } from "../../src/publish/cover/covers.ts";
import { preflightCover, preflightInterior } from "../../src/publish/preflight/preflight.ts";
import { printDocumentOf } from "../../src/publish/print/document.ts";
import { Press } from "../../src/publish/print/press.ts";
import { FIXED_PLANS, ownPlan, preparedWith, world } from "../support/plan-books.ts";
import { tempFolder } from "../support/folders.ts";

const { small, middling, large, zh, th } = FIXED_PLANS;
const trim = parseTrim("6x9");
const PRINTERS = ["kdp", "lulu"] as const;
const puzzles = [small, small, middling, large, ownPlan(12), zh, th];
const book = preparedWith(puzzles, { solutions: true, site: "https://example.org/" });

const printed = new Map<string, Uint8Array>();
beforeAll(() =>
  withWorkspace(tempFolder(), (workspace) => {
    const press = new Press(workspace);
    let browser: Promise<Browser>;
    for (const printer of PRINTERS) {
      const stock = stockOf({ printer });
      press.add(printDocumentOf(book, trim, stock), async (pdf) => {
        printed.set(printer, pdf);
        printed.set(`${printer} cover`, await wrapCover(world, book.cover, { ...stock, trim, pages: 200 }, browser));
      });
    }
    press.add(printDocumentOf(preparedWith([small]), trim), (pdf) => void printed.set("screen", pdf));
    return press.run({}, silent, (started) => void (browser = started));
  }),
);

test.each(PRINTERS)("a book of plans and its cover pass the preflight for %s", async (printer) => {
  const volume = { ...stockOf({ printer }), trim, pages: 200 };
  expect((await preflightInterior(printed.get(printer)!, volume)).failures).toEqual([]);
  expect((await preflightCover(printed.get(`${printer} cover`)!, volume)).failures).toEqual([]);
});

test("the screen edition tags a plan with its description", async () => {
  const pdf = await getDocument({ data: printed.get("screen")!, verbosity: 0 }).promise;
  const [mark] = (await pdf.getOutline()).flatMap(({ items }) => items);
  const page = await pdf.getPage((await pdf.getPageIndex(mark.dest[0])) + 1);
  const tags = JSON.stringify(await page.getStructTree());
  expect(tags).toMatch(/"role":"Figure".*"alt":"A floor plan of 5 columns and 5 rows\. Areas: /);
  expect(tags.match(/"role":"H3"/g)).toHaveLength(small.people.items.length);
});
