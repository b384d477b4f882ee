import { sizeOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { say } from "../../words/language/say.ts";
import { anchor, blockOf, bottomOf, moved, ruleAt, type Block, type Box } from "../page/boxes.ts";
import { baselineOf, phrase, referenceLines, text, widthOf, type Layout } from "../page/layout.ts";
import { pips, pipsWidth, qrCode } from "./ornaments.ts";
import type { BookPuzzle } from "./puzzle.ts";

export const sizeLabel = (layout: Layout, puzzle: StoredPuzzle): string =>
  phrase(layout, "size", { ...sizeOf(puzzle) });

/** The number, the title, the grade and size, and where to look when stuck. */
export function headerOf(layout: Layout, { puzzle, number, references, url }: BookPuzzle): Block {
  const { types } = layout;
  const code = url ? qrCode(url, layout.width) : [];
  const right = url ? code[0].x - 9 : layout.width;
  const x = number === undefined ? 0 : widthOf(layout, "number", String(number)) + types.number.size * 0.3;
  const title = text(layout, "title", puzzle.title, { x, width: right - x, tag: "h2", even: true });

  const { grade } = puzzle.difficulty;
  const facts = `${say(layout.language, `grades.${grade}`)} · ${sizeLabel(layout, puzzle)}`;
  const dot = types.small.size * 0.55;
  const factsX = x + pipsWidth(dot) + dot * 1.4;
  const y = title.height + 1.5;
  const width = Math.min(widthOf(layout, "small", facts), right - factsX);
  const factsBox = text(layout, "small", facts, { x: factsX, y, width });
  const baseline = y + baselineOf(layout, "small");
  const lines = referenceLines(layout, references, right - x);
  const beside = lines.length === 1 && factsX + width + lines[0].width <= right;
  const placed = beside
    ? [{ ...lines[0], x: right - lines[0].width, y, align: "right" as const }]
    : moved(lines, x, y + factsBox.height);

  const numberY = Math.max(
    0,
    title.y + types.title.leading + 1.5 + baselineOf(layout, "small") - baselineOf(layout, "number"),
  );
  const titled = number === undefined ? puzzle.title : `${number}. ${puzzle.title}`;
  const words: Box[] = [
    ...(number === undefined ? [] : [text(layout, "number", String(number), { y: numberY, width: x })]),
    title,
    ...pips(grade, x + 0.5, baseline - dot - 0.25, dot),
    factsBox,
    ...placed,
  ];
  // A QR code needs clear paper around it, and the words come down to stand on the rule.
  const foot = Math.max(bottomOf([factsBox, ...placed]) + 3.75, url ? bottomOf(code) + 6 : 0);
  return blockOf([
    anchor(`puzzle-${number}`, { title: titled, depth: 1 }),
    ...moved(words, 0, foot - 3.75 - bottomOf([factsBox, ...placed])),
    ...code,
    ruleAt("heavy", 0, foot, layout.width),
  ]);
}
