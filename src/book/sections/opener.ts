import { rectangle } from "../../draw/geometry.ts";
import type { Rating } from "../../puzzle/grade.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { say } from "../../words/language/say.ts";
import type { ChapterKey } from "../chapters.ts";
import { levelChapters, levelName, levelOpener, type Level } from "../children/levels.ts";
import { designOf } from "../designs/designs.ts";
import type { Passage } from "../own/passages.ts";
import { prose } from "../own/prose.ts";
import { slabOf, bottomOf, moved, shape, type Slab } from "../page/boxes.ts";
import { columnWidth, flow } from "../page/flow.ts";
import { baselineOf, phrase, type Layout } from "../page/layout.ts";
import type { BookPuzzle } from "../parts/book-puzzle.ts";
import { pageLine } from "../parts/headings.ts";
import type { LoosePage } from "../page/pages.ts";

/** No opening page has room to list more puzzles. */
const LISTED = 120;

/** What a chapter is called, and what its opener says. */
export interface Opening {
  readonly key: ChapterKey;
  readonly title: string;
  readonly passages: readonly Passage[];
  /** If it is named for one. */
  readonly grade?: Rating;
  readonly level?: Level;
}

export const gradeOpening = ({ language }: Pick<Layout, "language">, grade: Rating): Opening => ({
  key: grade,
  grade,
  title: say(language, `grades.${grade}`),
  passages: [{ kind: "paragraph", inlines: [{ words: say(language, `site.grades.${grade}`) }] }],
});

/** Each puzzle's chapter where the recipe names none: its grade's, or for children its level's. */
export function usualOpenings(
  format: Pick<Layout, "language" | "children">,
  puzzles: readonly StoredPuzzle[],
): Opening[] {
  if (!format.children) return puzzles.map(({ difficulty }) => gradeOpening(format, difficulty.grade));
  return levelChapters(puzzles.map((puzzle) => ({ puzzle }))).flatMap(({ level, puzzles: its }) => {
    const title = levelName(format, level);
    return its.map(() => ({ key: `level ${level}`, level, title, passages: [] }));
  });
}

export function rangeLabel(layout: Layout, puzzles: readonly BookPuzzle[]): string {
  const [from, to] = [puzzles[0].number!, puzzles.at(-1)!.number!];
  return phrase(layout, "puzzles", { count: puzzles.length, from, to });
}

/** The chapter's puzzles, each with a box to tick and its page. */
function checklist(layout: Layout, puzzles: readonly BookPuzzle[], columns: number): Slab[] {
  const side = layout.types.label.size * 0.7;
  const box = { x: 0.5, y: baselineOf(layout, "label") - side, width: side, height: side };
  const placing = { x: side * 2, width: columnWidth(layout, columns) };
  return puzzles.map(({ number, puzzle }) => {
    const line = pageLine(layout, "label", `${number}. ${puzzle.title}`, `puzzle-${number}`, placing);
    return slabOf([shape("light", rectangle(0, 0, side, side), box), ...line], 2.25);
  });
}

/** The page that opens the chapter of this number, and any that its text runs on to. */
export function opener(layout: Layout, opening: Opening, number: number, puzzles: readonly BookPuzzle[]): LoosePage[] {
  const { title, passages, level } = opening;
  if (level)
    return [{ boxes: levelOpener(layout, { level, puzzles: [...puzzles] }), section: title, furniture: "number" }];
  const design = designOf(layout);
  const grades = new Set(puzzles.map(({ puzzle }) => puzzle.difficulty.grade));
  const grade = layout.children ? undefined : (opening.grade ?? (grades.size === 1 ? [...grades][0] : undefined));
  const top = design.opening(layout, { number, title, grade, range: rangeLabel(layout, puzzles) });
  const told = flow(layout, { boxes: top, height: bottomOf(top) + design.underOpening }, prose(layout, passages));
  const last = told.pop()!;
  const columns = layout.width > layout.types.label.size * 34 ? 2 : 1;
  const listed = puzzles.length <= LISTED ? checklist(layout, puzzles, columns) : [];
  const withList = flow(layout, { boxes: last, height: bottomOf(last) + 24 }, listed, columns);
  // A list that would run past the page is left out.
  const [first, ...rest] = [...told, withList.length === 1 ? withList[0] : last];
  const sink = design.hangs || rest.length > 0 ? 0 : Math.max(0, (layout.height - bottomOf(first)) * 0.33);
  return [
    { boxes: moved(first, 0, sink), section: title, furniture: "number" },
    ...rest.map((boxes): LoosePage => ({ boxes, section: title, furniture: "head" })),
  ];
}
