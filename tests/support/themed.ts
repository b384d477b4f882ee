import { composePuzzle } from "../../src/generate/compose.ts";
import { listThemes, loadLanguage } from "../../src/project/catalogue.ts";
import { PACKAGE_ROOT } from "../../src/project/disk/package.ts";
import type { Grade } from "../../src/puzzle/grade.ts";
import { parseSize } from "../../src/puzzle/size.ts";
import type { StoredPuzzle } from "../../src/puzzle/stored.ts";

/** Puzzles of one built-in English theme. */
export function themed(id: string, sizeName: string, grade: Grade, count: number): StoredPuzzle[] {
  const theme = listThemes(PACKAGE_ROOT, "en").find((known) => known.id === id)!;
  const order = { seed: id + sizeName, collection: "test", size: parseSize(sizeName), grade, theme };
  const language = loadLanguage(PACKAGE_ROOT, "en");
  return Array.from({ length: count }, (_, slot) => composePuzzle({ ...order, slot, language }));
}
