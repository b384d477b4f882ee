import { say } from "../../words/language/say.ts";
import type { LoosePage } from "../page/bind.ts";
import { anchor, blockOf, bottomOf, heightOf, ruleAt, stacked, type Block, type Box } from "../page/boxes.ts";
import { flow } from "../page/flow.ts";
import { phrase, text, type Layout } from "../page/layout.ts";
import type { TypeName } from "../page/type.ts";
import type { BookSettings } from "../settings.ts";
import { pageLine, section, type Section } from "./headings.ts";
import { stripes } from "./ornaments.ts";

const plain = (boxes: readonly Box[]): LoosePage => ({ boxes, furniture: "none" });

export const BLANK = plain([]);

const paragraphsOf = (words: string): string[] => words.split(/\n\s*\n/).filter((paragraph) => paragraph.trim());

function centred(layout: Layout, type: TypeName, words: string | undefined, above: number): Block[] {
  const placing = { align: "centre", even: true, tag: type === "display" ? "h1" : "p" } as const;
  return words ? [blockOf([text(layout, type, words, placing)], above)] : [];
}

export const COVER_PICTURE = "cover.svg";

export function coverPage(layout: Layout, title: string): LoosePage {
  const { width, height } = layout.trim;
  const description = phrase(layout, "cover-of", { title });
  return {
    boxes: [{ kind: "picture", name: COVER_PICTURE, description, x: 0, y: 0, width, height }],
    furniture: "none",
    bleeds: true,
  };
}

export function titlePage(layout: Layout, title: string, { subtitle, author, publisher }: BookSettings): LoosePage {
  const { width, height } = layout;
  const band = blockOf([stripes({ x: width * 0.2, y: 0, width: width * 0.6, height: height * 0.075 }, title)], 30);
  const foot = centred(layout, "subhead", publisher, 0);
  const room = height - heightOf(foot) - 24;
  const setIn = (type: TypeName): Block[] => [
    ...centred(layout, type, title, 0),
    ...centred(layout, "lead", subtitle || say(layout.language, "cover.subtitle"), 15),
    band,
    ...centred(layout, "title", author, 30),
  ];
  const blocks = heightOf(setIn("display")) <= room ? setIn("display") : setIn("title");
  const top = Math.max(0, (room - heightOf(blocks)) * 0.36);
  return plain([anchor("title", { title, depth: 0 }), ...stacked(blocks, top), ...stacked(foot, room + 24)]);
}

/** The back of the title page, with its small print at the foot. */
export function imprintPages(layout: Layout, title: string, settings: BookSettings): LoosePage[] {
  const { copyright = "", isbn, publisher } = settings;
  const width = layout.largePrint ? layout.width : Math.min(layout.width, 330);
  const lines = [
    ...paragraphsOf(copyright.replace(/^(?=\d{4})/, "© ")),
    ...(publisher ? [phrase(layout, "published-by", { publisher })] : []),
    ...(isbn ? [phrase(layout, "isbn", { isbn })] : []),
    phrase(layout, "colophon"),
  ];
  const blocks = [
    blockOf([text(layout, "subhead", title, { width })]),
    ...lines.map((line) => blockOf([text(layout, "note", line, { width })], 7.5)),
  ];
  const top = Math.max(0, layout.height - heightOf(blocks) - 1);
  return flow(layout, { height: top, boxes: [] }, blocks).map(plain);
}

export function dedicationPage(layout: Layout, dedication: string): LoosePage {
  const x = layout.largePrint ? 0 : layout.width * 0.1;
  const words = text(layout, "lead", dedication, { x, width: layout.width - 2 * x, align: "centre", even: true });
  return plain([{ ...words, y: Math.max(0, (layout.height - words.height) * 0.3) }]);
}

export function introduction(layout: Layout, words: string): Section {
  const width = Math.min(layout.width, layout.types.body.size * 42);
  // Lines that were only wrapped in the recipe run on. Those of a list stay apart.
  const paragraphs = paragraphsOf(words).map((paragraph) => paragraph.replace(/\n(?!\s*(?:[-•*]|\d+[.)]) )/g, " "));
  const blocks = paragraphs.map((paragraph) => blockOf([text(layout, "body", paragraph, { width })], 7.5));
  return section(layout, { name: "introduction", title: phrase(layout, "introduction") }, blocks);
}

export interface ContentsLine {
  readonly name: string;
  readonly title: string;
  readonly parts?: readonly ContentsLine[];
}

export function contents(layout: Layout, lines: readonly ContentsLine[]): Section {
  const blocks = lines.flatMap(({ name, title, parts = [] }, index) => {
    const line = pageLine(layout, "title", title, name);
    const rule = index > 0 ? [{ height: 0, boxes: [ruleAt("faint", 0, 0, layout.width)], above: 7.5, keep: true }] : [];
    return [
      ...rule,
      { boxes: line, height: bottomOf(line), above: 7.5, keep: parts.length > 0 },
      ...parts.map((part) => blockOf(pageLine(layout, "body", part.title, part.name, { x: 15, leader: true }), 1.5)),
    ];
  });
  return section(layout, { name: "contents", title: phrase(layout, "contents") }, blocks);
}
