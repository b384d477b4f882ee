import type { Exported } from "../format.ts";
import { handoutOf, type ListedItem } from "../handout.ts";
import { plainTable, staircaseTable } from "./grids.ts";
import { wordFile } from "./package.ts";
import { escapeXml, paragraph, pictureRun, run, type Style } from "./xml.ts";

export interface WordPicture {
  readonly png: Uint8Array;
  /** Its width over its height. */
  readonly shape: number;
}

const PICTURE_SIDE = 22;

/** A puzzle and its answer as two Word files, of text and tables. `pictures` has those of its items, by name. */
export function wordFiles(
  exported: Exported,
  width: number,
  pictures: ReadonlyMap<string, WordPicture>,
): { puzzle: Uint8Array; answer: Uint8Array; hasStaircase: boolean } {
  const handout = handoutOf(exported, true, escapeXml);
  const { categories, language } = handout;
  const names = [...pictures.keys()];
  const said = (style: Style, text: string): string => (text ? paragraph(style, run(text)) : "");
  let uses = 0;
  const pictured = ({ picture, line: text }: ListedItem): string => {
    if (!picture) return run(text);
    const { shape } = pictures.get(picture)!;
    const [across, down] = [Math.min(1, shape), Math.min(1, 1 / shape)].map((share) => share * PICTURE_SIDE);
    return pictureRun(++uses, names.indexOf(picture), across, down) + run(` ${text}`);
  };
  const lists = categories.flatMap(({ name, line, listed, detailed }) => {
    if (!detailed && !listed.some(({ picture }) => picture)) return said("PuzzleList", line);
    const items = listed.map(pictured);
    const lines = detailed ? items : [items.join(run("    "))];
    return [said("PuzzleCategory", name), ...lines.map((runs) => paragraph("PuzzleItem", runs))];
  });
  const staircase = staircaseTable(exported.finished().stored, width);
  const blank = categories[0].items.map((item) => categories.map((_, column) => (column === 0 ? item : "")));
  const title = said("Heading1", handout.title);
  const body = [
    title,
    said("PuzzleFacts", handout.facts),
    said("BodyText", handout.intro),
    said("PuzzleFacts", handout.rules),
    ...lists,
    said("Heading2", handout.cluesHeading),
    ...handout.clues.map(({ text }) =>
      paragraph("PuzzleClue", run(text), '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>'),
    ),
    paragraph("PuzzleQuestion", run(handout.question)),
    staircase ?? "",
    plainTable([categories.map(({ name }) => name), ...blank], width),
  ];
  const { head, rows, reply } = handout.answer!;
  const key = [
    title,
    said("Heading2", handout.answerHeading),
    plainTable([head, ...rows], width),
    said("BodyText", reply),
  ];
  const pngs = [...pictures.values()].map(({ png }) => png);
  return {
    puzzle: wordFile(body.join(""), language, width, pngs),
    answer: wordFile(key.join(""), language, width, []),
    hasStaircase: staircase !== undefined,
  };
}
