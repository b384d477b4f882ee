import { InputError } from "../base/errors.ts";
import type { StoredPuzzle } from "../puzzle/stored.ts";
import { chaptersOf, runsOf } from "./chapters.ts";
import { bind, isRightHand, type LoosePage, type BoundPages } from "./page/bind.ts";
import { textColumns } from "./page/flow.ts";
import { layoutFor, phrase, type Format, type Layout } from "./page/layout.ts";
import { answerKey, hintBlock, solutionBlocks, type Heading } from "./parts/back.ts";
import { BLANK, contents, coverPage, dedicationPage, imprintPages, introduction, titlePage } from "./parts/front.ts";
import type { ContentsLine } from "./parts/front.ts";
import { gradeName, gradeSection, notesPage, rangeLabel } from "./parts/grade.ts";
import { section, type Section } from "./parts/headings.ts";
import { sizeLabel } from "./parts/header.ts";
import type { Lesson } from "./parts/how-to-solve.ts";
import { insertsOf } from "./parts/inserts.ts";
import type { BookPuzzle } from "./parts/puzzle.ts";
import { compactIfNeeded } from "./parts/settle.ts";
import type { Printer } from "./printers.ts";
import type { ResolvedSettings } from "./resolve.ts";
import { gutterFor, pageLimits, type Stock } from "./volume.ts";

/** A puzzle with what the book says of it. A section is printed if the puzzles have text for it. */
export interface Piece {
  readonly puzzle: StoredPuzzle;
  readonly hint?: string;
  readonly steps?: readonly string[];
  readonly url?: string;
}

/** All of a book's words. */
export interface Manuscript {
  readonly title: string;
  readonly settings: ResolvedSettings;
  readonly lesson: Lesson;
  /** In their running order. */
  readonly pieces: readonly Piece[];
}

type Part = "puzzle" | "hint" | "answer" | "solution";
type Numbered = Piece & BookPuzzle & { readonly number: number };

/** More sizes than this would make the contents a list of puzzles. */
const LISTED_SIZES = 24;

function referencesOf({ hint, steps }: Piece, number: number, parts: readonly Part[]): BookPuzzle["references"] {
  const printed = parts.filter((part) => (part === "hint" ? hint : part === "solution" ? steps : true));
  return printed.map((part) => ({ anchor: `${part}-${number}`, phrase: `see.${part}` }));
}

function backOf(layout: Layout, puzzles: readonly Numbered[]): Section[] {
  const heading = (each: Numbered, part: Part, others: readonly Part[]): Heading => ({
    anchor: `${part}-${each.number}`,
    title: `${each.number}. ${each.puzzle.title}`,
    references: referencesOf(each, each.number, others),
  });
  const hints = puzzles.flatMap((each) =>
    each.hint ? hintBlock(layout, heading(each, "hint", ["puzzle", "answer"]), each.hint) : [],
  );
  const solutions = puzzles.flatMap((each) =>
    each.steps ? solutionBlocks(layout, heading(each, "solution", ["puzzle", "answer"]), each.steps) : [],
  );
  const answers = answerKey(
    layout,
    puzzles.map((each) => ({ heading: heading(each, "answer", ["puzzle"]), puzzle: each.puzzle })),
  );
  const blocks = { hints, solutions, answers };
  return (["hints", "solutions", "answers"] as const)
    .filter((name) => blocks[name].length > 0)
    .map((name) => {
      const words = { name, title: phrase(layout, `${name}.title`), lede: phrase(layout, `${name}.lede`) };
      return section(layout, words, blocks[name], name === "answers" ? 1 : textColumns(layout));
    });
}

const numberedOf = (pieces: readonly Piece[]): Numbered[] =>
  pieces.map((piece, index) => {
    return { ...piece, number: index + 1, references: referencesOf(piece, index + 1, ["hint", "solution", "answer"]) };
  });

function loosePagesOf(layout: Layout, manuscript: Manuscript): LoosePage[] {
  const { title, settings, pieces } = manuscript;
  const puzzles = numberedOf(pieces);
  const chapters = chaptersOf(puzzles);
  const sizes = chapters.map((chapter) => runsOf(chapter.puzzles, ({ puzzle }) => sizeLabel(layout, puzzle)));
  const { guide, progress, certificate } = insertsOf(layout, manuscript, puzzles);
  const front = [
    ...(settings.introduction ? [introduction(layout, settings.introduction)] : []),
    ...guide,
    ...(progress ? [progress] : []),
  ];
  const back = [...(certificate ? [certificate] : []), ...backOf(layout, puzzles)];
  const gradeLines = chapters.map((chapter, index): ContentsLine => {
    const runs = sizes.flat().length <= LISTED_SIZES ? sizes[index] : [];
    const parts = runs.map((run) => ({
      name: `puzzle-${run[0].number}`,
      title: phrase(layout, "run", { range: rangeLabel(layout, run), size: sizeLabel(layout, run[0].puzzle) }),
    }));
    return { ...gradeName(layout, chapter), parts };
  });

  const print = layout.mirrored;
  const pages = print
    ? [titlePage(layout, title, settings)]
    : [coverPage(layout, title), titlePage(layout, title, settings)];
  const open = (filler: LoosePage): void => {
    if (print && !isRightHand(pages.length + 1)) pages.push(filler);
  };
  const add = (loose: readonly LoosePage[], filler: LoosePage): void => {
    open(filler);
    for (const loosePage of loose) pages.push(loosePage);
  };
  if (print || settings.copyright || settings.isbn) pages.push(...imprintPages(layout, title, settings));
  if (settings.dedication) add([dedicationPage(layout, settings.dedication)], BLANK);
  for (const { loose } of [contents(layout, [...front, ...gradeLines, ...back]), ...front]) add(loose, BLANK);
  const ruled = notesPage(layout, phrase(layout, "notes"));
  for (const chapter of chapters) {
    open(ruled);
    add(gradeSection(layout, chapter, pages.length + 1).loose, ruled);
  }
  for (const { loose } of back) add(loose, ruled);
  // A leaf has two sides.
  open(ruled);
  return pages;
}

/** A wider gutter makes more pages, which may call for a wider gutter again. */
function bound(format: Format, manuscript: Manuscript, printer: Printer): { layout: Layout; loose: LoosePage[] } {
  for (let gutter = gutterFor(printer, manuscript.pieces.length / 2); ;) {
    const layout = layoutFor({ ...format, printer }, gutter);
    const loose = loosePagesOf(layout, manuscript);
    if (gutterFor(printer, loose.length) <= gutter) return { layout, loose };
    gutter = gutterFor(printer, loose.length);
  }
}

/** The fewest puzzles, up to `most`, that make this many pages. Pages grow almost evenly, so each try aims at the goal. */
function countFor(goal: number, most: number, pagesWith: (count: number) => number): number {
  let [low, high] = [
    { count: 0, pages: 0 },
    { count: most, pages: pagesWith(most) },
  ];
  while (high.count - low.count > 1) {
    const aim = low.count + ((goal - 0.5 - low.pages) * (high.count - low.count)) / (high.pages - low.pages);
    const count = Math.min(Math.max(Math.round(aim), low.count + 1), high.count - 1);
    const tried = { count, pages: pagesWith(count) };
    if (tried.pages >= goal) high = tried;
    else low = tried;
  }
  return high.count;
}

function checkLength(format: Format, manuscript: Manuscript, stock: Stock, pages: number): void {
  const { paper, printer } = stock;
  const { min, max } = pageLimits(format.trim, stock);
  if (pages >= min && pages <= max) return;
  const { pieces } = manuscript;
  // The same mix of puzzles, thinned out or repeated.
  const pagesWith = (count: number): number => {
    if (count === pieces.length) return pages;
    const mix = Array.from({ length: count }, (_, index) => pieces[Math.floor((index * pieces.length) / count)]);
    return compactIfNeeded(format, numberedOf(mix), (tried) => bound(tried, { ...manuscript, pieces: mix }, printer))
      .loose.length;
  };
  const book = `"${manuscript.title}" comes to ${pages} pages, but ${printer.name}`;
  if (pages < min) {
    const enough = Math.max(pieces.length + 1, countFor(min, 2 * min, pagesWith));
    throw new InputError(
      `${book} needs at least ${min}.`,
      `It has ${pieces.length}, and ${enough} puzzles like these would be enough. Make more with \`zebrapress puzzles --count\`, or use --edition screen.`,
    );
  }
  const fitting = countFor(max + 1, Math.min(pieces.length, 2 * max), pagesWith) - 1;
  throw new InputError(
    `${book} takes at most ${max} at ${format.trim.name} on ${paper} paper.`,
    `It has ${pieces.length}, and ${fitting} puzzles like these would fit. Make fewer with \`zebrapress puzzles --count\`, or split the collection.`,
  );
}

/** Decides all that is on every page, with no browser: the interior for a printer's stock, or else the screen edition. */
export function typesetBook(format: Format, manuscript: Manuscript, stock?: Stock): BoundPages {
  const { layout, loose } = compactIfNeeded(format, numberedOf(manuscript.pieces), (tried) => {
    const screen = layoutFor(tried);
    return stock
      ? bound(tried, manuscript, stock.printer)
      : { layout: screen, loose: loosePagesOf(screen, manuscript) };
  });
  if (stock) checkLength(layout, manuscript, stock, loose.length);
  return bind(layout, loose, manuscript.title);
}
