import { strToU8, zipSync } from "fflate";
import { cellAt } from "../../src/words/lists/rows.ts";

/** Text, nothing, or a number with the id of its format. */
export type Cell = string | undefined | { value: number; format: number };

export const FORMAT = { general: 0, time: 20, halfDay: 18, pounds: 164, kilos: 165, dayMonth: 16, percent: 9 };
const IDS = Object.values(FORMAT);
const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** A workbook of one sheet, laid out as Excel writes one. */
export function workbookOf(rows: readonly (readonly Cell[])[], extra: Record<string, string> = {}): Uint8Array {
  const strings: string[] = [];
  const cellOf = (cell: Cell, place: string): string => {
    if (cell === undefined) return "";
    if (typeof cell === "string") return `<c r="${place}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
    return `<c r="${place}" s="${IDS.indexOf(cell.format)}"><v>${cell.value}</v></c>`;
  };
  const data = rows.map((row, r) =>
    row.length ? `<row r="${r + 1}">${row.map((cell, c) => cellOf(cell, cellAt(r + 1, c))).join("")}</row>` : "",
  );
  const link = (id: number, type: string, target: string): string =>
    `<Relationship Id="rId${id}" Type="${LINKS}/${type}" Target="${target}"/>`;
  const type = (part: string, kind: string): string =>
    `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`;
  const parts = {
    "[Content_Types].xml": `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">${type("workbook", "sheet.main")}${type("worksheets/sheet1", "worksheet")}${type("styles", "styles")}${type("sharedStrings", "sharedStrings")}</Types>`,
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${LINKS}"><sheets><sheet name="Class" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${link(1, "worksheet", "worksheets/sheet1.xml")}${link(2, "styles", "styles.xml")}${link(3, "sharedStrings", "sharedStrings.xml")}</Relationships>`,
    "xl/worksheets/sheet1.xml": `<worksheet xmlns="${MAIN}"><sheetData>${data.join("")}</sheetData></worksheet>`,
    "xl/sharedStrings.xml": `<sst xmlns="${MAIN}">${strings.map((text) => `<si><t>${text}</t></si>`).join("")}</sst>`,
    "xl/styles.xml":
      `<styleSheet xmlns="${MAIN}"><numFmts><numFmt numFmtId="164" formatCode="[$£-809]#,##0.00;[Red]\\-[$£-809]#,##0.00"/>` +
      `<numFmt numFmtId="165" formatCode="0\\ &quot;kg&quot;"/></numFmts><cellStyleXfs><xf numFmtId="0"/></cellStyleXfs>` +
      `<cellXfs>${IDS.map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`,
    ...extra,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
