import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PDFDict, PDFDocument, PDFName } from "@cantoo/pdf-lib";
import sharp from "sharp";
import { beforeAll, expect, test } from "vitest";
import { generateCollection } from "../../src/api/node.ts";
import { silent } from "../../src/base/report.ts";
import { loadCollection } from "../../src/project/collection/load.ts";
import { withWorkspace } from "../../src/project/workspace/workspace.ts";
import { buildShelf } from "../../src/publish/print/shelf.ts";
import { readPdf, squeezed } from "../support/books.ts";
import { FOREIGN, folderWithFonts } from "../support/covers.ts";
import { write, zebrapress } from "../support/folders.ts";

const RECIPE = `
title: Tea Time
series: Fireside
volume: 2
publish: all
sizes: [3x2, 4x3]
grades: [easy]
themes: [cafe, houses]
count: 12
book:
  design: modern
  fonts: { text: Liberation Sans, display: Fraunces }
  logo: logo.png
  chapters:
    - { title: Next Door, themes: houses, text: Mind the **step**. }
    - { title: At Table, themes: cafe }
  pages:
    - file: content/pages/also.md
`;
const ALSO = "# Also by <Ann>\n\n- *Toast*, and **Jam** & ***more***\n\n![A red square](../../logo.png)\n";
const boldItalic = { path: FOREIGN.bold.path.replace("-Bold", "-BoldItalic") };
const folder = folderWithFonts(FOREIGN.regular, FOREIGN.bold, boldItalic);
write(folder, { "content/collections/tea.yaml": RECIPE, "content/pages/also.md": ALSO });
const paint = (background: string) =>
  sharp({ create: { width: 500, height: 333, channels: 4, background } }).toFile(join(folder, "logo.png"));

beforeAll(async () => {
  await paint("#c008");
  await generateCollection({ folder, collection: "tea", jobs: 1 });
});

test("a publisher's own book passes the preflight, in its font and with the numbers that are listed", async () => {
  const { code, stderr } = await zebrapress(folder, "book --collection tea --trim 6x9 --edition print --out tea.pdf");
  expect(code, stderr).toBe(0);
  const { pages } = await readPdf(join(folder, "tea.pdf"));
  const all = pages.join("");
  expect(pages[1].toLowerCase()).toContain("fireside·volume2");
  expect(all).toContain(squeezed("Also by <Ann> • Toast, and Jam & more"));
  expect(all).toContain(squeezed("Next Door Puzzles 1–6 Mind the step."));

  const listed = await zebrapress(folder, "list puzzles --collection tea --json");
  for (const { number, title } of JSON.parse(listed.stdout) as { number: number; title: string }[])
    expect(all).toContain(String(number).padStart(2, "0") + squeezed(title));

  const { context } = await PDFDocument.load(readFileSync(join(folder, "tea.pdf")));
  const fonts = context
    .enumerateIndirectObjects()
    .map(([, object]) => (object instanceof PDFDict ? object.get(PDFName.of("BaseFont")) : ""))
    .join(" ");
  expect(fonts).toMatch(/LiberationSans-Bold\b/);
  expect(fonts).toMatch(/LiberationSans-BoldItalic/);
  expect(fonts).toMatch(/Fraunces/);
});

test("a changed page or picture prints the book again", async () => {
  const shelve = async (): Promise<Buffer> => {
    await withWorkspace(folder, async (workspace) => {
      const { failure } = await buildShelf(workspace, [await loadCollection(workspace, "tea")], silent);
      expect(failure).toBeUndefined();
    });
    return readFileSync(shelved);
  };
  const shelved = join(folder, "dist/books/tea-a4.pdf");
  await shelve();
  write(folder, { "content/pages/also.md": `${ALSO}\nMarmalade.` });
  const reworded = await shelve();
  expect((await readPdf(shelved)).pages.at(-1)).toContain("Marmalade.");
  await paint("#00c");
  expect((await shelve()).equals(reworded)).toBe(false);
});
