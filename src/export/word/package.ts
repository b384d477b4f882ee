import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { Document, Header, Packer, type IParagraphStyleOptions, type Paragraph, type Table } from "./docx.ts";
import { OUR_MARK } from "./mark.ts";

/** Word measures in twentieths of a point. */
export const twips = (points: number): number => Math.round(points * 20);

/** In points: the margin above and below the text, and the longest side that Word allows a page. */
const [MARGIN, LONGEST_SIDE] = [54, 22 * 72];
export const TALLEST_TEXT = LONGEST_SIDE - 2 * MARGIN;

/** The gaps between tables, and some room for headings that wrap. */
export const SLACK = 72;

const style = (
  size: number,
  [before, after]: readonly number[],
  { bold = false, ...paragraph }: IParagraphStyleOptions["paragraph"] & { bold?: boolean } = {},
): Omit<IParagraphStyleOptions, "id"> => ({
  quickFormat: true,
  run: { size: size * 2, bold, color: "000000" },
  paragraph: { spacing: { before: twips(before), after: twips(after) }, ...paragraph },
});

const HEADINGS = {
  heading1: style(16, [0, 2], { bold: true, keepNext: true, outlineLevel: 0 }),
  heading2: style(12, [8, 4], { bold: true, keepNext: true, outlineLevel: 1 }),
};

/** Named styles, so that an editor can restyle the puzzle at one go. */
const STYLES = {
  BodyText: style(10.5, [0, 6]),
  PuzzleFacts: style(9, [0, 8]),
  PuzzleList: style(10, [2, 1]),
  PuzzleCategory: style(10, [5, 1], { bold: true, keepNext: true }),
  PuzzleItem: style(10, [0, 1], { indent: { left: 500, hanging: 500 } }),
  PuzzleClue: style(10.5, [0, 3], { keepLines: true }),
  PuzzleQuestion: style(10.5, [5, 10], { bold: true }),
  PuzzleLabel: style(8.5, [0, 0]),
  PuzzleHeading: style(8.5, [0, 0], { bold: true }),
  // Word needs a paragraph after a last table. This one is too low to start a page.
  PuzzleEnd: style(1, [0, 0]),
};
export type WordStyle = keyof typeof STYLES | "Heading1" | "Heading2";

export const CLUE_NUMBERS = { reference: "clues", level: 0 };

export interface WordSheet {
  readonly title: string;
  readonly language: string;
  /** Of its text, in points. The page is A4, or Letter in American, unless the text needs more. */
  readonly width: number;
  readonly leastHeight?: number;
  /** Stands over every page but the first. */
  readonly runningHead?: Paragraph;
}

/** The same body gives the same bytes. */
export async function wordFile(children: readonly (Paragraph | Table)[], sheet: WordSheet): Promise<Uint8Array> {
  const { title, language, width, leastHeight = 0, runningHead } = sheet;
  const [paperWidth, paperHeight] = language === "en-US" ? [612, 792] : [595.3, 841.9];
  const [across, down] = [Math.max(paperWidth, width + 72), Math.max(paperHeight, leastHeight + 2 * MARGIN)];
  const left = Math.min(72, (across - width) / 2);
  const [top, right] = [twips(MARGIN), twips(across - width - left)];
  const page = {
    size: { width: twips(across), height: twips(Math.min(down, LONGEST_SIDE)) },
    margin: { top, right, bottom: top, left: twips(left), header: top / 2, footer: 0 },
  };
  const run = {
    font: { ascii: "Arial", hAnsi: "Arial", cs: "Tahoma", eastAsia: "Microsoft YaHei" },
    language: { value: /^(en$|zh|th)/.test(language) ? "en-GB" : language, eastAsia: "zh-CN", bidirectional: "th-TH" },
  };
  const numbers = {
    level: 0,
    format: "decimal",
    text: "%1.",
    style: { paragraph: { indent: { left: 400, hanging: 400 } } },
  } as const;
  const document = new Document({
    ...{ title, creator: "Zebrapress", lastModifiedBy: "Zebrapress" },
    styles: {
      default: { document: { run }, ...HEADINGS },
      paragraphStyles: Object.entries(STYLES).map(([id, look]) => ({
        id,
        name: id.replace(/\B[A-Z]/, " $&"),
        ...look,
      })),
    },
    numbering: { config: [{ reference: CLUE_NUMBERS.reference, levels: [numbers] }] },
    sections: [
      {
        properties: { page, titlePage: true },
        headers: runningHead && { default: new Header({ children: [runningHead] }) },
        children,
      },
    ],
  });
  // The library dates the document and every file in it by the clock.
  const parts = unzipSync(await Packer.toBuffer(document, false, [OUR_MARK]), {
    filter: ({ name }) => !name.endsWith("/"),
  });
  parts["docProps/core.xml"] = strToU8(
    strFromU8(parts["docProps/core.xml"]).replace(/<dcterms:.*?<\/dcterms:\w+>/g, ""),
  );
  return zipSync(parts, { mtime: "2000-01-01T12:00" });
}
