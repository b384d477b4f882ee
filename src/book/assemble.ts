// The order of a book's pages: ours, less those that the recipe leaves out, with the publisher's own among them.
import { chaptersOf, stretchesOf } from "./chapters.ts";
import { keeps, type BuiltIn } from "./interior.ts";
import { ownSection } from "./own/pages.ts";
import type { Placement } from "./own/passages.ts";
import { anchor } from "./page/boxes.ts";
import { phrase } from "./page/layout.ts";
import { BLANK, contents, coverPage, dedicationPage, imprintPages, introduction, titlePage } from "./sections/front.ts";
import { notesPage, puzzlePages } from "./sections/puzzle-pages.ts";
import { sizeInWords } from "./sections/header.ts";
import type { Section, ContentsLine } from "./parts/headings.ts";
import { insertsOf } from "./sections/inserts.ts";
import { opener, rangeLabel, usualOpenings, type Opening } from "./sections/opener.ts";
import { isRightHand, type LoosePage } from "./page/pages.ts";
import type { Manuscript, NumberedPiece } from "./manuscript.ts";
import { backSections, withNumbers } from "./sections/back.ts";
import { byFamily, type BookLayout } from "./part.ts";
import { chapterEnd } from "./mystery/chapter-end.ts";
import { mysteryContents } from "./mystery/contents.ts";
import { cipherSections } from "./mystery/ciphers.ts";
import { endingPages } from "./mystery/ending.ts";
import { mysteryFront } from "./mystery/front.ts";

/** More sizes than this would make the contents a list of puzzles. */
const LISTED_SIZES = 24;

/** What an own page names a chapter by, counted from 1. */
export const chapterTarget = (number: number): string => `chapter ${number}`;

const unlisted = (...loose: LoosePage[]): Section[] => [{ name: "", title: "", loose }];

function frontispieceFor(layout: BookLayout, chapter: readonly NumberedPiece[]): LoosePage | undefined {
  const families = byFamily(
    layout.paperOf,
    chapter.map(({ puzzle }) => puzzle),
  );
  const boxes = families.map(([part, puzzles]) => part.frontispiece?.(layout, puzzles)).find(Boolean);
  return boxes && { boxes, furniture: "number" };
}

export function loosePagesOf(layout: BookLayout, manuscript: Manuscript): LoosePage[] {
  const { title, settings, own = [], mystery } = manuscript;
  const puzzles = withNumbers(manuscript);
  const print = layout.mirrored;
  const ownAt = (how: Placement["how"], target: string): Section[] =>
    own.flatMap((page, index) =>
      page.placement.how === how && page.placement.target === target ? ownSection(layout, page, `own-${index}`) : [],
    );
  const inPlaceOf = (name: BuiltIn, ours: () => readonly Section[]): Section[] =>
    keeps(settings, name) ? [...ours()] : ownAt("replaces", name);
  const placeOf = (name: BuiltIn, ours: () => readonly Section[]): Section[] => [
    ...ownAt("before", name),
    ...inPlaceOf(name, ours),
  ];

  const { guide, progress, certificate } = insertsOf(layout, manuscript, puzzles);
  const front = [
    ...ownAt("at", "front"),
    ...placeOf("introduction", () => (settings.introduction ? [introduction(layout, settings.introduction)] : [])),
    ...(mystery ? mysteryFront(layout, mystery, puzzles[0].references[0]?.values?.label) : []),
    ...placeOf("how-to-solve", () => guide),
    ...cipherSections(layout, manuscript.ciphers),
    ...placeOf("progress", () => (progress ? [progress] : [])),
  ];
  const back = [
    ...placeOf("certificate", () => (certificate ? [certificate] : [])),
    ...(["hints", "solutions", "answers"] as const).flatMap((name) =>
      placeOf(name, () => backSections(layout, manuscript, puzzles, name)),
    ),
    ...ownAt("at", "back"),
  ];
  const usual = usualOpenings(
    layout,
    puzzles.map(({ puzzle }) => puzzle),
  );
  const openingOf = ({ chapter, number }: NumberedPiece): Opening => chapter ?? usual[number - 1];
  const chapters = chaptersOf(puzzles, (each) => openingOf(each).key).map(({ key, puzzles }, index) => {
    return {
      name: `chapter-${puzzles[0].number}`,
      opening: puzzles.map(openingOf).find((opening) => opening.key === key)!,
      before: ownAt("before", chapterTarget(index + 1)),
      instead: ownAt("replaces", chapterTarget(index + 1)),
      sizes: stretchesOf(puzzles, ({ puzzle }) => sizeInWords(layout, puzzle)),
      puzzles,
    };
  });
  const bySize = !layout.children && !mystery && chapters.flatMap(({ sizes }) => sizes).length <= LISTED_SIZES;
  const chapterLines = chapters.flatMap(({ name, opening, before, sizes }): ContentsLine[] => {
    const parts = (bySize ? sizes : []).map((run) => ({
      name: `puzzle-${run[0].number}`,
      title: phrase(layout, "run", { range: rangeLabel(layout, run), size: sizeInWords(layout, run[0].puzzle) }),
    }));
    return [...before, { name, title: opening.title, parts }];
  });
  const lines = [...front, ...chapterLines, ...back].filter((line) => line.title);
  const listed = mystery ? mysteryContents(layout, lines, chapterLines.at(-1)!, guide) : lines;

  const pages: LoosePage[] = [];
  const open = (filler: LoosePage): void => {
    // A booklet has no paper to spare for starting on the right.
    if (print && layout.printer?.binding !== "booklet" && !isRightHand(pages.length + 1)) pages.push(filler);
  };
  const add = (sections: readonly Section[], filler?: LoosePage): void => {
    for (const { loose, follows } of sections) {
      if (filler && !follows) open(filler);
      for (const loosePage of loose) pages.push(loosePage);
    }
  };
  add(print ? ownAt("before", "cover") : placeOf("cover", () => unlisted(coverPage(layout, title))));
  add(
    placeOf("title", () => unlisted(titlePage(layout, manuscript))),
    BLANK,
  );
  const imprinted = print || settings.copyright || settings.author || settings.isbn;
  add(placeOf("copyright", () => (imprinted ? unlisted(...imprintPages(layout, title, settings)) : [])));
  const { dedication } = settings;
  add(
    placeOf("dedication", () => (dedication ? unlisted(dedicationPage(layout, dedication)) : [])),
    BLANK,
  );
  add([...placeOf("contents", () => [contents(layout, listed)]), ...front], BLANK);

  const [filler = BLANK] = inPlaceOf("notes", () => unlisted(notesPage(layout, phrase(layout, "notes")))).flatMap(
    ({ loose }) => ({ ...loose[0], boxes: loose[0].boxes.filter((box) => box.kind !== "anchor") }),
  );
  chapters.forEach(({ name, opening, before, instead, puzzles }, index) => {
    add(before, filler);
    const ours = keeps(settings, "openers") ? unlisted(...opener(layout, opening, index + 1, puzzles)) : [];
    const first = instead.length > 0 ? instead : ours;
    if (first.length > 0) open(keeps(settings, "notes") ? (frontispieceFor(layout, puzzles) ?? filler) : filler);
    const start = pages.length;
    add(first);
    const spare = keeps(settings, "notes") ? undefined : filler;
    add(
      unlisted(
        ...puzzlePages(
          { ...layout, guided: keeps(settings, "how-to-solve") },
          opening.title,
          puzzles,
          pages.length + 1,
          spare,
        ),
      ),
    );
    const { boxes } = pages[start];
    pages[start] = { ...pages[start], boxes: [anchor(name, { title: opening.title, depth: 0 }), ...boxes] };
    const told = typeof opening.key === "number" && mystery?.chapters[opening.key];
    if (told) pages.push(...chapterEnd(layout, told, index, pages.length + 1));
  });
  if (mystery) {
    pages.push(...endingPages(layout, { ...manuscript, mystery }, puzzles.at(-1)!, pages.length + 1, filler));
    for (const each of back) {
      // Each has spreads to itself, so that no hint faces a stronger one.
      if (isRightHand(pages.length + 1)) pages.push(filler);
      add([each]);
    }
  } else add(back, filler);
  // A leaf has two sides.
  open(filler);
  return pages;
}
