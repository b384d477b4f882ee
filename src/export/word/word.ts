import { type CuttingParts } from "../../book/cutting.ts";
import type { Exported } from "../format.ts";
import { handoutOf, type Handout, type ListedItem } from "../handout.ts";
import { ImageRun, Paragraph, type Table, type TextRun } from "./docx.ts";
import { plainTable, type WordTable } from "./grids.ts";
import { CLUE_NUMBERS, SLACK, wordFile, type WordStyle } from "./package.ts";
import { wordParagraph, wordRuns } from "./text.ts";

export interface WordPicture {
  readonly png: Uint8Array;
  /** Its width over its height. */
  readonly shape: number;
}

export interface WordOptions {
  /** In points. */
  readonly width: number;
  readonly parts?: CuttingParts;
  /** Those of the puzzle's items, by name. */
  readonly pictures: ReadonlyMap<string, WordPicture>;
  /** A floor plan with its legend, and its width in points. */
  readonly drawing?: WordPicture & { readonly width: number };
}

/** In pixels, of which Word has 96 to an inch. */
const PICTURE_SIDE = 29;
/** A table with no grid takes this many clues with it to a new page. */
const CLUES_KEPT = 3;

const said = (style: WordStyle, text: string): Paragraph[] => (text ? [wordParagraph(style, text)] : []);

function listsOf({ categories }: Handout, pictures: WordOptions["pictures"]): Paragraph[] {
  let uses = 0;
  const pictured = ({ picture, line }: ListedItem): (TextRun | ImageRun)[] => {
    if (!picture) return wordRuns(line);
    const { png, shape } = pictures.get(picture)!;
    const transformation = { width: Math.min(1, shape) * PICTURE_SIDE, height: Math.min(1, 1 / shape) * PICTURE_SIDE };
    const altText = { id: String(++uses), name: `Picture ${uses}` };
    return [new ImageRun({ type: "png", data: png, transformation, altText }), ...wordRuns(` ${line}`)];
  };
  return categories.flatMap(({ name, line, listed, detailed }) => {
    if (!detailed && !listed.some(({ picture }) => picture)) return said("PuzzleList", line);
    const items = listed.map(pictured);
    const lines = detailed
      ? items
      : [items.flatMap((runs, index) => (index > 0 ? [...wordRuns("    "), ...runs] : runs))];
    return [
      ...said("PuzzleCategory", name),
      ...lines.map((children) => new Paragraph({ style: "PuzzleItem", children })),
    ];
  });
}

function drawn({ map }: Handout, drawing: WordOptions["drawing"]): Paragraph[] {
  if (!drawing) return [];
  const width = (drawing.width * 96) / 72;
  // The items' pictures are numbered from 1.
  const altText = { id: "1000", name: "Plan", description: map?.description };
  const image = new ImageRun({
    type: "png",
    data: drawing.png,
    transformation: { width, height: width / drawing.shape },
    altText,
  });
  return [new Paragraph({ style: "BodyText", children: [image] })];
}

function wordsOf(handout: Handout, { pictures, drawing }: WordOptions, keepsTable: boolean): Paragraph[] {
  const { title, facts, intro, rules, cluesHeading, clues, question } = handout;
  // The question is never parted from the last clue.
  const firstKept = clues.length - (keepsTable ? CLUES_KEPT : 1);
  return [
    ...said("Heading1", title),
    ...said("PuzzleFacts", facts),
    ...said("BodyText", intro),
    ...said("PuzzleFacts", rules),
    ...drawn(handout, drawing),
    ...listsOf(handout, pictures),
    ...said("Heading2", cluesHeading),
    ...clues.map(({ text }, index) =>
      wordParagraph("PuzzleClue", text, { numbering: CLUE_NUMBERS, keepNext: index >= firstKept }),
    ),
    wordParagraph("PuzzleQuestion", question, { keepNext: keepsTable }),
  ];
}

/** The tables on one page, with the paragraphs without which Word would join them. */
const together = (tables: readonly WordTable[]): (Table | Paragraph)[] =>
  tables.flatMap(({ table }, index) => [
    table,
    index < tables.length - 1 ? wordParagraph("PuzzleLabel", "", { keepNext: true }) : wordParagraph("PuzzleEnd"),
  ]);

/** A puzzle and its answer as two Word files, of text and tables. If it has no staircase, `needs` is the millimetres for one. */
export async function wordFiles(
  exported: Exported,
  options: WordOptions,
): Promise<{ puzzle: Uint8Array; answer: Uint8Array; needs?: number }> {
  const { width, parts = "all", drawing } = options;
  const handout = handoutOf(exported, true, (text) => text);
  const { title, language } = handout;
  const { tables = [], needs } = (await exported.part.wordWorkOf?.(exported.finished().stored, { width, parts })) ?? {};
  const body = [
    ...(parts === "grid" ? drawn(handout, drawing) : wordsOf(handout, options, needs !== undefined)),
    ...together(tables),
  ];
  const { head, rows, reply } = handout.answer!;
  const key = [
    ...said("Heading1", title),
    ...said("Heading2", handout.answerHeading),
    plainTable([head, ...rows], width).table,
    wordParagraph("PuzzleLabel", "", { keepNext: true }),
    ...said("BodyText", reply),
  ];
  const sheet = { title, language, width };
  const leastHeight = tables.reduce(
    (sum, { height }) => sum + height,
    SLACK + (drawing ? drawing.width / drawing.shape : 0),
  );
  return {
    puzzle: await wordFile(body, { ...sheet, leastHeight, runningHead: wordParagraph("PuzzleFacts", title) }),
    answer: await wordFile(key, sheet),
    needs,
  };
}
