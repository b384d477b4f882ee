import { extname } from "node:path";
import { InputError } from "../../base/errors.ts";

/** The formats that people know by a file's ending. Any other ending, such as a date's, names none. */
const ENDINGS = {
  PDF: "pdf",
  SVG: "svg",
  PNG: "png",
  Word: "docx",
  text: "txt text",
  Markdown: "md markdown mdx",
  HTML: "html htm xhtml",
  DIMACS: "cnf dimacs",
  JSON: "json jsonl",
  YAML: "yaml yml",
  "an ebook": "epub mobi azw azw3 kpf",
  "another kind of picture": "jpg jpeg gif webp avif heic tif tiff bmp eps ps ai psd svgz",
  "another kind of document": "doc odt rtf pages indd idml tex xps ppt pptx odp xml",
  "a spreadsheet": "csv tsv xls xlsx ods",
  "an archive": "zip gz tgz tar 7z",
} as const;

export type FileFormat = keyof typeof ENDINGS;

export const endingOf = (format: FileFormat): string => ENDINGS[format].split(" ")[0];

export function formatNamedBy(path: string): FileFormat | undefined {
  const ending = extname(path.trim()).slice(1).toLowerCase();
  return (Object.keys(ENDINGS) as FileFormat[]).find((format) => ENDINGS[format].split(" ").includes(ending));
}

/** Refuses a name that promises another format than the one that would be written. `advice` adds to the remedy. */
export function checkEnding(path: string, flag: string, written: FileFormat | "a folder", advice = ""): void {
  const named = formatNamedBy(path);
  if (named === undefined || named === written) return;
  const remedy =
    written === "a folder" ? `Give ${flag} a name without that ending.` : `End the name in .${endingOf(written)}.`;
  throw new InputError(
    `The ending of ${path} stands for ${named}, but ${flag} writes ${written}.`,
    `${remedy} ${named === "an ebook" ? "There is no ebook: a grid needs a pencil." : advice}`.trim(),
  );
}
