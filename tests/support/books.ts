import { readFileSync } from "node:fs";
import { join } from "node:path";
import { getDocument, type PDFDocumentProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import { composePuzzle } from "../../src/generate/compose.ts";
import { listThemes, loadLanguage } from "../../src/project/catalogue.ts";
import type { Collection } from "../../src/project/collection/collection.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import { answerTable } from "../../src/puzzle/answer-table.ts";
import type { Grade } from "../../src/puzzle/grade.ts";
import { parseSize } from "../../src/puzzle/size.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";
import { themeFits } from "../../src/words/theme/cast.ts";
import type { Manuscript } from "../../src/book/manuscript.ts";

/** Puzzles of one size and grade, in each of the language's themes in turn. */
export function puzzlesOf(sizeName: string, grade: Grade, count: number, code = "en"): StoredPuzzle[] {
  const size = parseSize(sizeName);
  const language = loadLanguage(PACKAGE_ROOT, code);
  const themes = listThemes(PACKAGE_ROOT, code).filter((theme) => themeFits(theme, size));
  return Array.from({ length: count }, (_, slot) => {
    const theme = themes[slot % themes.length];
    return composePuzzle({ seed: `${sizeName} ${grade}`, collection: "test", slot, size, grade, theme, language });
  });
}

/** A manuscript's puzzles, lesson and phrases, which no change to the generator or the wording moves. */
export const fixedIn = (code: string): Manuscript & { phrases: Record<string, string> } =>
  JSON.parse(readFileSync(join(PACKAGE_ROOT, "tests/fixtures/pictures", `${code}.json`), "utf8"));

export function collectionOf(puzzles: StoredPuzzle[], changes: Partial<Collection> = {}): Collection {
  const { language } = puzzles[0];
  return {
    name: "test",
    title: "Rainy Day Logic",
    description: "",
    language,
    publish: "all",
    book: {},
    puzzles,
    later: 0,
    files: [],
    ...changes,
  };
}

/** Text without its spaces and line ends, which a PDF does not keep as they were. */
export const squeezed = (text: string): string => text.replace(/\s/g, "");

/** An answer as the key prints it, row by row. */
export const keyText = (puzzle: StoredPuzzle): string => squeezed(answerTable(puzzle).rows.flat().join(""));

export interface Read {
  pdf: PDFDocumentProxy;
  /** Each page's squeezed text. Page 1 is at index 1. */
  pages: string[];
}

export async function readPdf(path: string): Promise<Read> {
  const pdf = await getDocument({ data: new Uint8Array(readFileSync(path)), verbosity: 0 }).promise;
  const pages = [""];
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent({ disableNormalization: true });
    pages.push(squeezed(items.map((item) => ("str" in item ? item.str : "")).join("")));
  }
  return { pdf, pages };
}
