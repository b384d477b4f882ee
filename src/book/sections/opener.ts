import { rectangle } from "../../draw/geometry.ts";
import type { Rating } from "../../puzzle/grade.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import { say } from "../../words/language/say.ts";
import { stretchesOf, type ChapterKey } from "../chapters.ts";
import { chapterLevels, levelName, type Level } from "../children/levels.ts";
import { designOf } from "../designs/designs.ts";
import type { Passage } from "../own/passages.ts";
import { prose } from "../own/prose.ts";
import { slabOf, bottomOf, moved, shape, type Slab } from "../page/boxes.ts";
import { columnWidth, flow } from "../page/flow.ts";
import { baselineOf, phrase } from "../page/layout.ts";
import type { BookPuzzle } from "../parts/book-puzzle.ts";
import { pageLine } from "../parts/headings.ts";
import type { LoosePage } from "../page/pages.ts";
import { byFamily, type BookLayout } from "../part.ts";
import { levelOpener } from "../children/opener.ts";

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

/** It says what the grade means for each family that these puzzles are of. */
export function gradeOpening(
  { language, paperOf }: Pick<BookLayout, "language" | "paperOf">,
  grade: Rating,
  puzzles: readonly AnyPuzzle[],
): Opening {
  const passages = byFamily(paperOf, puzzles).map(([part, its]): Passage => ({
    kind: "paragraph",
    inlines: [{ words: part.aboutGrade(language, grade, its) }],
  }));
  return { key: grade, grade, title: say(language, `grades.${grade}`), passages };
}

/** Each puzzle's chapter where the recipe names none: its grade's, or for children its level's. */
export function usualOpenings(
  format: Pick<BookLayout, "language" | "children" | "paperOf">,
  puzzles: readonly AnyPuzzle[],
): Opening[] {
  const gradeOf = ({ difficulty }: AnyPuzzle): Rating => difficulty.grade;
  if (!format.children)
    return stretchesOf(puzzles, gradeOf).flatMap((run) =>
      Array<Opening>(run.length).fill(gradeOpening(format, gradeOf(run[0]), run)),
    );
  return chapterLevels(puzzles.map((puzzle) => format.paperOf(puzzle).levelOf(puzzle))).map((level) => ({
    key: `level ${level}`,
    level,
    title: levelName(format, level),
    passages: [],
  }));
}

export function rangeLabel(layout: BookLayout, puzzles: readonly BookPuzzle[]): string {
  const [from, to] = [puzzles[0].number!, puzzles.at(-1)!.number!];
  return phrase(layout, puzzles[0].alias ? "mystery.cases" : "puzzles", { count: puzzles.length, from, to });
}

/** The chapter's puzzles, each with a box to tick and its page. */
function checklist(layout: BookLayout, puzzles: readonly BookPuzzle[], columns: number): Slab[] {
  const side = layout.types.label.size * 0.7;
  const box = { x: 0.5, y: baselineOf(layout, "label") - side, width: side, height: side };
  const placing = { x: side * 2, width: columnWidth(layout, columns) };
  return puzzles.map(({ number, puzzle }) => {
    const line = pageLine(layout, "label", `${number}. ${puzzle.title}`, `puzzle-${number}`, placing);
    return slabOf([shape("light", rectangle(0, 0, side, side), box), ...line], 2.25);
  });
}

/** The page that opens the chapter of this number, and any that its text runs on to. */
export function opener(
  layout: BookLayout,
  opening: Opening,
  number: number,
  puzzles: readonly BookPuzzle[],
): LoosePage[] {
  const { title, passages, level } = opening;
  if (level)
    return [
      {
        boxes: levelOpener(
          layout,
          level,
          puzzles.map(({ puzzle }) => puzzle),
        ),
        section: title,
        furniture: "number",
      },
    ];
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
