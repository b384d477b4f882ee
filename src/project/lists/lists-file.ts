import { extname } from "node:path";
import { listsIn, type ListOptions } from "../../words/lists/sheet.ts";
import { themeFromText } from "../../words/lists/text.ts";
import type { Theme } from "../../words/theme/theme.ts";
import { readText } from "../disk/read.ts";
import { emojiFault } from "../pictures/set.ts";

/** A theme from a text file of lists, or from a workbook. */
export async function readListsFile(
  path: string,
  { encoding, ...rest }: Omit<ListOptions, "source"> & { encoding?: string },
): Promise<Theme> {
  const options = { ...rest, source: path, remark: emojiFault };
  if (extname(path).toLowerCase() !== ".xlsx")
    return themeFromText(readText(path, undefined, { encoding, language: options.language.code }), options);
  return listsIn((await import("./workbook.ts")).readWorkbook(path), options).theme;
}
