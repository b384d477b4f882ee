import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { twips, type Style } from "./xml.ts";

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const WORD = `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main" xmlns:r="${RELATIONS}"`;
const APPLICATION = "<Application>Zebrapress</Application>";

const FONTS = '<w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:cs="Tahoma" w:eastAsia="Microsoft YaHei"/>';

const type = (size: number, bold = false): string =>
  `${FONTS}${bold ? "<w:b/><w:bCs/>" : ""}<w:sz w:val="${size * 2}"/><w:szCs w:val="${size * 2}"/>`;
const spaced = (before: number, after: number): string =>
  `<w:spacing w:before="${twips(before)}" w:after="${twips(after)}"/>`;

/** Named styles, so that an editor can restyle the puzzle at one go. */
const STYLES: Readonly<Record<Style, readonly [name: string, paragraph: string, type: string]>> = {
  Heading1: ["heading 1", `<w:keepNext/>${spaced(0, 2)}<w:outlineLvl w:val="0"/>`, type(16, true)],
  Heading2: ["heading 2", `<w:keepNext/>${spaced(8, 4)}<w:outlineLvl w:val="1"/>`, type(12, true)],
  BodyText: ["Body Text", spaced(0, 6), type(10.5)],
  PuzzleFacts: ["Puzzle Facts", spaced(0, 8), type(9)],
  PuzzleList: ["Puzzle List", spaced(2, 1), type(10)],
  PuzzleCategory: ["Puzzle Category", `<w:keepNext/>${spaced(5, 1)}`, type(10, true)],
  PuzzleItem: ["Puzzle Item", `${spaced(0, 1)}<w:ind w:left="500" w:hanging="500"/>`, type(10)],
  PuzzleClue: ["Puzzle Clue", `<w:numPr><w:numId w:val="1"/></w:numPr>${spaced(0, 3)}`, type(10.5)],
  PuzzleQuestion: ["Puzzle Question", spaced(5, 10), type(10.5, true)],
  PuzzleLabel: ["Puzzle Label", spaced(0, 0), type(8.5)],
  PuzzleHeading: ["Puzzle Heading", spaced(0, 0), type(8.5, true)],
};

function stylesIn(language: string): string {
  const script = language.startsWith("zh") ? "eastAsia" : language.startsWith("th") ? "bidi" : "val";
  const usual = `<w:rPr>${FONTS}<w:lang w:${script}="${language === "en" ? "en-GB" : language}"/></w:rPr>`;
  const styles = Object.entries(STYLES).map(
    ([id, [name, paragraph, text]]) =>
      `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/><w:qFormat/><w:pPr>${paragraph}</w:pPr><w:rPr>${text}</w:rPr></w:style>`,
  );
  return `<w:styles ${WORD}><w:docDefaults><w:rPrDefault>${usual}</w:rPrDefault></w:docDefaults>${styles.join("")}</w:styles>`;
}

const NUMBERING = `<w:numbering ${WORD}><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:pStyle w:val="PuzzleClue"/><w:lvlText w:val="%1."/><w:lvlJc w:val="left"/><w:pPr><w:ind w:left="400" w:hanging="400"/></w:pPr></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`;

const relations = (targets: readonly (readonly [id: string, kind: string, target: string])[]): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
    .map(([id, kind, target]) => `<Relationship Id="${id}" Type="${RELATIONS}/${kind}" Target="${target}"/>`)
    .join("")}</Relationships>`;

const OFFICE = "application/vnd.openxmlformats-officedocument";
const CONTENT_TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Default Extension="png" ContentType="image/png"/>${[
  ["word/document", "wordprocessingml.document.main"],
  ["word/styles", "wordprocessingml.styles"],
  ["word/numbering", "wordprocessingml.numbering"],
  ["word/settings", "wordprocessingml.settings"],
  ["docProps/app", "extended-properties"],
]
  .map(([part, kind]) => `<Override PartName="/${part}.xml" ContentType="${OFFICE}.${kind}+xml"/>`)
  .join("")}</Types>`;

/** Without this, Word opens the file in the manner of its 2007 version. */
const SETTINGS = `<w:settings ${WORD}><w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat></w:settings>`;

/** A .docx whose text is `width` points wide, on A4, or on Letter in American. The same body gives the same bytes. */
export function wordFile(body: string, language: string, width: number, pictures: readonly Uint8Array[]): Uint8Array {
  const [paper, height] = language === "en-US" ? [612, 792] : [595.3, 841.9];
  const across = Math.max(paper, width + 72);
  const left = Math.min(72, (across - width) / 2);
  const margins = `w:top="1080" w:right="${twips(across - width - left)}" w:bottom="1080" w:left="${twips(left)}" w:header="0" w:footer="0" w:gutter="0"`;
  const section = `<w:sectPr><w:pgSz w:w="${twips(across)}" w:h="${twips(height)}"/><w:pgMar ${margins}/></w:sectPr>`;
  const parts = {
    "[Content_Types].xml": CONTENT_TYPES,
    "_rels/.rels": relations([
      ["document", "officeDocument", "word/document.xml"],
      ["app", "extended-properties", "docProps/app.xml"],
    ]),
    "docProps/app.xml": `<Properties xmlns="${SCHEMAS}/officeDocument/2006/extended-properties">${APPLICATION}</Properties>`,
    "word/document.xml": `<w:document ${WORD}><w:body>${body}${section}</w:body></w:document>`,
    "word/styles.xml": stylesIn(language),
    "word/numbering.xml": NUMBERING,
    "word/settings.xml": SETTINGS,
    "word/_rels/document.xml.rels": relations([
      ...["styles", "numbering", "settings"].map((part) => [part, part, `${part}.xml`] as const),
      ...pictures.map((_, index) => [`picture${index}`, "image", `media/${index}.png`] as const),
    ]),
  };
  const files = [
    ...Object.entries(parts).map(
      ([name, xml]) => [name, strToU8(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${xml}`)] as const,
    ),
    ...pictures.map((png, index) => [`word/media/${index}.png`, png] as const),
  ];
  return zipSync(Object.fromEntries(files), { mtime: "2000-01-01T12:00" });
}

/** A word processor puts its own name there when it saves, so an edited file is not taken for ours. */
export function isOurWordFile(bytes: Uint8Array): boolean {
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => name === "docProps/app.xml" && originalSize < 1000,
  });
  return Object.values(parts).some((part) => strFromU8(part).includes(APPLICATION));
}
