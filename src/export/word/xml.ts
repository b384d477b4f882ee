// The few pieces of WordprocessingML that a puzzle needs. Lengths are in points, and text is already escaped.

/** XML cannot hold most control characters at all. */
export const escapeXml = (text: string): string =>
  text.replace(/(?!\n)\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu, " ").replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const twips = (points: number): number => Math.round(points * 20);

export const run = (text: string): string =>
  `<w:r>${text
    .split("\n")
    .map((line) => `<w:t xml:space="preserve">${line}</w:t>`)
    .join("<w:br/>")}</w:r>`;

export type Style =
  | "Heading1"
  | "Heading2"
  | "BodyText"
  | "PuzzleFacts"
  | "PuzzleList"
  | "PuzzleCategory"
  | "PuzzleItem"
  | "PuzzleClue"
  | "PuzzleQuestion"
  | "PuzzleLabel"
  | "PuzzleHeading";

export const paragraph = (style: Style, runs = "", properties = ""): string =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/>${properties}</w:pPr>${runs}</w:p>`;

export type Rule = "none" | "light" | "heavy";

const RULES: Readonly<Record<Rule, string>> = {
  none: 'w:val="nil"',
  light: 'w:val="single" w:sz="4" w:color="8C8C8C"',
  heavy: 'w:val="single" w:sz="12" w:color="000000"',
};

export interface Cell {
  readonly runs?: string;
  /** Top, left, bottom and right. */
  readonly rules: readonly [Rule, Rule, Rule, Rule];
  readonly span?: number;
  /** It starts a cell that runs down several rows, or goes on with one. */
  readonly merge?: "restart" | "continue";
  /** Bold, on a tint. */
  readonly heading?: boolean;
  /** It reads upwards, or downwards with Chinese characters upright. */
  readonly turned?: "btLr" | "tbRl";
  readonly align?: "left" | "center" | "right";
}

export interface Row {
  readonly height: number;
  readonly exact?: boolean;
  readonly cells: readonly Cell[];
}

function cellXml(
  { runs, rules, span = 1, merge, heading, turned, align = "center" }: Cell,
  width: number,
  keep: boolean,
): string {
  const sides = ["top", "left", "bottom", "right"].map((side, index) => `<w:${side} ${RULES[rules[index]]}/>`);
  const properties = [
    `<w:tcW w:w="${width}" w:type="dxa"/>`,
    span > 1 && `<w:gridSpan w:val="${span}"/>`,
    merge && `<w:vMerge w:val="${merge}"/>`,
    `<w:tcBorders>${sides.join("")}</w:tcBorders>`,
    heading && '<w:shd w:val="clear" w:color="auto" w:fill="E0E0E0"/>',
    turned && `<w:textDirection w:val="${turned}"/>`,
    '<w:vAlign w:val="center"/>',
  ];
  const inset = align === "center" ? "" : '<w:ind w:left="60" w:right="60"/>';
  const words = paragraph(
    heading ? "PuzzleHeading" : "PuzzleLabel",
    runs,
    `${keep ? "<w:keepNext/>" : ""}${inset}<w:jc w:val="${align}"/>`,
  );
  return `<w:tc><w:tcPr>${properties.filter(Boolean).join("")}</w:tcPr>${words}</w:tc>`;
}

/** A table that stays on one page, and the paragraph that keeps it apart from the next. */
export function table(columns: readonly number[], rows: readonly Row[]): string {
  const widths = columns.map(twips);
  const total = (from: number, count: number): number => widths.slice(from, from + count).reduce((a, b) => a + b, 0);
  const rowXml = ({ height, exact, cells }: Row, index: number): string => {
    let column = 0;
    const inner = cells.map((cell) => {
      const width = total(column, cell.span ?? 1);
      column += cell.span ?? 1;
      return cellXml(cell, width, index < rows.length - 1);
    });
    const tall = `<w:trHeight w:val="${twips(height)}" w:hRule="${exact ? "exact" : "atLeast"}"/>`;
    return `<w:tr><w:trPr><w:cantSplit/>${tall}</w:trPr>${inner.join("")}</w:tr>`;
  };
  const margins = '<w:tblCellMar><w:left w:w="0" w:type="dxa"/><w:right w:w="0" w:type="dxa"/></w:tblCellMar>';
  const properties = `<w:tblW w:w="${total(0, widths.length)}" w:type="dxa"/><w:tblLayout w:type="fixed"/>${margins}`;
  const grid = widths.map((width) => `<w:gridCol w:w="${width}"/>`).join("");
  return `<w:tbl><w:tblPr>${properties}</w:tblPr><w:tblGrid>${grid}</w:tblGrid>${rows.map(rowXml).join("")}</w:tbl>${paragraph("PuzzleLabel")}`;
}

const DRAWING = "http://schemas.openxmlformats.org/drawingml/2006";

/** A picture in the line. `id` is this use's own, and `file` its place among the document's pictures. */
export function pictureRun(id: number, file: number, width: number, height: number): string {
  const size = `cx="${Math.round(width * 12700)}" cy="${Math.round(height * 12700)}"`;
  const named = `id="${id}" name="Picture ${id}"`;
  return `<w:r><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0" xmlns:wp="${DRAWING}/wordprocessingDrawing"><wp:extent ${size}/><wp:docPr ${named}/><a:graphic xmlns:a="${DRAWING}/main"><a:graphicData uri="${DRAWING}/picture"><pic:pic xmlns:pic="${DRAWING}/picture"><pic:nvPicPr><pic:cNvPr ${named}/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill><a:blip r:embed="picture${file}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill><pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext ${size}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`;
}
