// What a family of puzzles supplies to books, worksheets, cuttings and covers.
// The grids' part is in grid-part.ts, and the floor plans' in plan/part.ts.
import type { AnyPuzzle } from "../puzzle/family.ts";
import type { Rating } from "../puzzle/grade.ts";
import type { Outline } from "../puzzle/outline.ts";
import type { Language } from "../words/language/language.ts";
import type { Phrasebook } from "../words/language/say.ts";
import type { Level } from "./children/levels.ts";
import type { CoverPart } from "./cover/part.ts";
import type { Column, CuttingBody, CuttingParts } from "./cutting.ts";
import type { Box, Slab } from "./page/boxes.ts";
import type { Layout } from "./page/layout.ts";
import type { KeyEntry } from "./parts/back.ts";
import type { Section } from "./parts/headings.ts";
import type { Lesson, LessonSource } from "./parts/lesson.ts";
import type { Ways, Work } from "./parts/work.ts";
import type { BookSettings } from "./settings.ts";
import type { Format } from "./page/format.ts";

/** A puzzle under its header. */
export interface Headed<Puzzle extends AnyPuzzle = AnyPuzzle> {
  readonly puzzle: Puzzle;
  readonly head: readonly Slab[];
}

export interface PaperPart<Puzzle extends AnyPuzzle = AnyPuzzle> {
  readonly outline: Outline<Puzzle>;
  readonly cover: CoverPart<Puzzle>;

  /** Every word that is printed with the puzzle, for choosing fonts. */
  wordsIn(puzzle: Puzzle, phrasebook: Phrasebook): string;
  /** From the gentlest to the strongest. `given` has the book's earlier hints. */
  hintsFor(puzzle: Puzzle, phrasebook: Phrasebook, given: Set<string>): string[];
  /** Those that a book that is one mystery has after them, if `hintsFor` gives fewer than three. */
  moreHintsFor?(puzzle: Puzzle, phrasebook: Phrasebook): string[];
  /** The worked solution, as a book has it, or as a teacher's key does. */
  stepsOf(puzzle: Puzzle, phrasebook: Phrasebook, inBook: boolean): string[];
  /** What a chapter's opener says of a grade, and of a child's level. */
  aboutGrade(phrasebook: Phrasebook, grade: Rating, puzzles: readonly Puzzle[]): string;
  aboutLevel(phrasebook: Phrasebook, level: Level): string;
  /** What stands under the title of the hints and of the answers. */
  ledeOf(layout: Layout, section: "hints" | "answers"): string;
  /** The example for the guide, if it has to be made from a theme. */
  lessonFor?(source: LessonSource, language: Language, puzzles: readonly Puzzle[]): Lesson;

  levelOf(puzzle: Puzzle): Level;
  /** Whether a puzzle that does not say so itself could be a child's. Its theme then decides. */
  mayBeChilds(puzzle: Puzzle): boolean;
  /** Pictures of the puzzle's that may adorn another page. */
  emblemsOf(layout: Layout, puzzle: Puzzle): string[];
  /** The puzzle without the pictures that are not among these. */
  keepingPictures(puzzle: Puzzle, known: ReadonlySet<string>): Puzzle;
  /** The puzzle with each line of character on its cards changed. */
  changingCards(puzzle: Puzzle, change: (line: string) => string): Puzzle;

  /** Whether the recipe's `staircase` means anything to it. */
  readonly hasStaircase: boolean;
  /** Tells the user what a booklet gave up to save paper. */
  thriftNote(title: string, settings: BookSettings): string | undefined;
  /** How the puzzle can be set under its header. */
  waysFor(layout: Layout, puzzle: Puzzle, head: readonly Slab[]): Ways;
  /** The same for a chapter's puzzles, so that those of a kind look alike. One that it gives none for is set by itself. */
  waysAlike?(layout: Layout, puzzles: readonly Headed<Puzzle>[]): (Ways | undefined)[];
  /** The same on a share of a page, if it fits there. */
  inShare(share: Layout, puzzle: Puzzle, head: readonly Slab[]): Work | undefined;
  /** `asked` is the width in points, if the user gave one. */
  cuttingOf(column: Column, puzzle: Puzzle, asked: number | undefined, parts: CuttingParts): CuttingBody;

  /** A page to face the opener of a chapter of these puzzles, in place of one for notes. */
  frontispiece?(layout: BookLayout, puzzles: readonly Puzzle[]): Box[] | undefined;
  /** "How to solve", for these of the book's puzzles. */
  guideTo(layout: BookLayout, puzzles: readonly Puzzle[], lesson?: Lesson): Section[];
  answerKey(layout: Layout, entries: readonly KeyEntry<Puzzle>[]): Slab[];
  /** The most columns that worked solutions can stand in. */
  solutionColumns(layout: Layout): number;
  solutionOf(layout: Layout, entry: KeyEntry<Puzzle>, steps: readonly string[], width: number): Slab[];
}

/** The part of a puzzle's own family. */
export type PaperOf = (puzzle: AnyPuzzle) => PaperPart;

/** A format, and a layout, for pages that may hold any family's puzzles. */
export interface BookFormat extends Format {
  readonly paperOf: PaperOf;
}
export type BookLayout = BookFormat & Layout;

/** Each family's part with its puzzles, in the order in which the families first come. */
export function byFamily(paperOf: PaperOf, puzzles: readonly AnyPuzzle[]): [PaperPart, AnyPuzzle[]][] {
  return [...new Set(puzzles.map(paperOf))].map((part) => [part, puzzles.filter((puzzle) => paperOf(puzzle) === part)]);
}
