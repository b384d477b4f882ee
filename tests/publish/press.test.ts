import type { Browser } from "puppeteer-core";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { silent } from "../../src/base/report.ts";
import { contentOf, stockOf } from "../../src/book/resolve.ts";
import { parseTrim } from "../../src/book/trims.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
import { preflightInterior } from "../../src/publish/preflight/preflight.ts";
import { printDocumentOf } from "../../src/publish/print/document.ts";
import { prepareBook } from "../../src/prepare/manuscript.ts";
import { Press } from "../../src/publish/print/press.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { collectionOf, puzzlesOf, readPdf, squeezed } from "../support/books.ts";
import { tempFolder } from "../support/folders.ts";
import { DiskWorld } from "../../src/project/world.ts";

const folder = tempFolder();
const a5 = parseTrim("a5");
const bookOf = (all: StoredPuzzle[]) => prepareBook(new DiskWorld(folder), collectionOf(all), contentOf({}));
const document = () => printDocumentOf(bookOf(puzzlesOf("3x2", "easy", 2)), a5);

describe("one run of the press", () => {
  const stock = stockOf({});
  const sets = { zh: puzzlesOf("5x4", "easy", 16, "zh"), th: puzzlesOf("5x4", "easy", 16, "th") };
  const faults: unknown[] = [];
  beforeAll(() =>
    withWorkspace(folder, (workspace) => {
      const press = new Press(workspace);
      const { pages, ...rest } = document();
      const narrow = pages.with(2, { ...pages[2], texts: pages[2].texts.map((text) => ({ ...text, room: 20 })) });
      press.add(
        { ...rest, pages: narrow },
        () => expect.unreachable(),
        (error) => faults.push(error),
      );
      for (const [code, all] of Object.entries(sets))
        press.add(printDocumentOf(bookOf(all), a5, stock), (pdf) => writeFileSync(join(folder, `${code}.pdf`), pdf));
      return press.run({}, silent);
    }),
  );

  test.each([
    ["zh", /NotoSansSC/],
    ["th", /Sarabun/],
  ] as const)("a book in %s passes its preflight, and has its clues in an embedded font", async (code, font) => {
    const file = join(folder, `${code}.pdf`);
    const { failures, fonts } = await preflightInterior(readFileSync(file), { ...stock, trim: a5 });
    expect([failures, fonts.join()]).toEqual([[], expect.stringMatching(font)]);
    // pdf.js does not read the text that stands for a cluster of Thai marks, so only the consonants are compared.
    const plain = (text: string): string => squeezed(text).replace(/[^\p{sc=Han}\u0e01-\u0e2e]/gu, "");
    const text = plain((await readPdf(file)).pages.join(""));
    for (const clue of sets[code].flatMap(({ clues }) => clues)) expect(text).toContain(plain(clue.text));
  });

  test("text that is wider than its place stops its own book, by page", () => {
    expect(faults).toMatchObject([
      { problem: expect.stringMatching(/On page 3 of "Rainy Day Logic", "Contents" is wider/) },
    ]);
  });
});

test("a browser that dies gives a plain error, and delivers no more", async () => {
  const delivered: number[] = [];
  const printing = withWorkspace(folder, (workspace) => {
    const press = new Press(workspace);
    const same = document();
    let browser: Promise<Browser>;
    for (const index of [0, 1, 2, 3])
      press.add(same, async () => void (delivered.push(index), (await browser).process()!.kill("SIGKILL")));
    return press.run({}, silent, (started) => void (browser = started));
  });
  await expect(printing).rejects.toMatchObject({ exitCode: 1, problem: expect.stringMatching(/browser stopped/) });
  expect(delivered).not.toContain(3);
});
