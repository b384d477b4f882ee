// Word chooses a run's font by how the run is marked, and not by its letters, so each script gets runs of its own.
import { hasRightToLeft, isolated, piecesByDirection } from "../../base/text/direction.ts";
import { BuilderElement, Paragraph, TextRun, type IParagraphOptions } from "./docx.ts";
import type { WordStyle } from "./package.ts";

const THAI = /(\p{sc=Thai}+)/u;
const CHINESE = String.raw`\p{sc=Han}\u3000-\u303f\uff00-\uffef`;
/** Latin fonts have these too, but narrower. */
const SHARED_MARKS = "‘’“”—…·";
const HAS_CHINESE = new RegExp(`[${CHINESE}]`, "u");
const CHINESE_RUN = new RegExp(`((?:[${CHINESE}]|(?![‘’](?<=[a-z].)[a-z])[${SHARED_MARKS}])+)`, "u");

/** The library has no option for `w:cs`, which the schema wants before `w:lang`. */
class ThaiRun extends TextRun {
  constructor(text: string) {
    super({ text });
    this.properties.push(new BuilderElement({ name: "w:cs" }));
    this.properties.push(
      new BuilderElement({ name: "w:lang", attributes: { bidi: { key: "w:bidi", value: "th-TH" } } }),
    );
  }
}

const chineseRun = (text: string): TextRun =>
  new TextRun({ text, font: { hint: "eastAsia" }, language: { eastAsia: "zh-CN" } });

function runsOfPiece(piece: string, amongChinese: boolean): TextRun[] {
  // LibreOffice goes by the letters, and needs a left-to-right mark to keep two names in order.
  if (hasRightToLeft(piece)) return [new TextRun({ text: piece, rightToLeft: true }), new TextRun("\u200e")];
  return piece.split(THAI).flatMap((part, index) => {
    if (index % 2 === 1) return new ThaiRun(part);
    const texts = amongChinese ? part.split(CHINESE_RUN) : [part];
    return texts.flatMap((text, at) => (text === "" ? [] : at % 2 === 1 ? chineseRun(text) : new TextRun(text)));
  });
}

export function wordRuns(text: string): TextRun[] {
  // XML cannot hold most control characters at all.
  const lines = text.replace(/(?!\n)\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu, " ").split("\n");
  return lines.flatMap((line, index) => [
    ...(index > 0 ? [new TextRun({ break: 1 })] : []),
    ...piecesByDirection(isolated(line)).flatMap((piece) => runsOfPiece(piece, HAS_CHINESE.test(text))),
  ]);
}

export const wordParagraph = (style: WordStyle, text = "", options: IParagraphOptions = {}): Paragraph =>
  new Paragraph({ style, children: wordRuns(text), ...options });
