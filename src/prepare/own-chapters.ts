import { InputError } from "../base/errors.ts";
import { DIVIDED_BY, chapterKeys, chaptersOf, isListed, type ChapterKey, type OutlineOf } from "../book/chapters.ts";
import { sizeInWords } from "../book/sections/header.ts";
import type { ChapterSettings, Division } from "../book/interior.ts";
import type { Passage } from "../book/own/passages.ts";
import { punctuated } from "../book/own/punctuation.ts";
import { gradeOpening, usualOpenings, type Opening } from "../book/sections/opener.ts";
import type { AnyPuzzle } from "../puzzle/family.ts";
import type { Language } from "../words/language/language.ts";
import { say } from "../words/language/say.ts";
import type { Path } from "../base/text/document.ts";
import { mysteryOpenings } from "./mystery.ts";
import type { BookSource } from "./source.ts";
import type { World } from "./world.ts";

export interface OwnMatterContext {
  readonly world: World;
  readonly collection: BookSource;
  readonly language: Language;
  /** Runs the work, and puts the line of this key of the recipe's `book:` before whatever it refuses. */
  at<T>(path: Path, work: () => T): T;
  passagesIn(markdown: string, source: string): Passage[];
}

const outlineIn =
  ({ world }: OwnMatterContext): OutlineOf =>
  (puzzle) =>
    world.paperOf(puzzle).outline;

const found = (desk: OwnMatterContext, puzzles: readonly AnyPuzzle[], by: Division): string[] => [
  ...new Set(puzzles.map((puzzle) => DIVIDED_BY[by](puzzle, outlineIn(desk)))),
];

/** What a chapter of these puzzles is called if the recipe does not say. */
function usualOpening(
  { world, language }: OwnMatterContext,
  by: Division,
  puzzles: readonly AnyPuzzle[],
): Omit<Opening, "key"> {
  const [format, [puzzle]] = [{ language, paperOf: world.paperOf }, puzzles];
  if (by === "grade") return gradeOpening(format, puzzle.difficulty.grade, puzzles);
  if (by === "size") return { title: sizeInWords(format, puzzle), passages: [] };
  const theme = world.themes(puzzle.language).find(({ id }) => id === puzzle.theme);
  return {
    title: theme?.name ?? puzzle.theme.replace(/[-_]/g, " ").replace(/^./u, (first) => first.toUpperCase()),
    passages: [],
  };
}

function checkChapter(desk: OwnMatterContext, own: ChapterSettings, taken: boolean): void {
  const { name, puzzles } = desk.collection;
  const lost = own.puzzles?.find((entry) => !puzzles.some((puzzle, index) => isListed(entry, puzzle, index + 1)));
  if (lost !== undefined)
    throw new InputError(
      `There is no puzzle "${lost}" among the ${puzzles.length} of this book.`,
      `\`zebrapress list puzzles --collection ${name}\` gives their numbers and ids.`,
    );
  if (taken) return;
  const has = (["grade", "size", "theme"] as const).filter((by) => own[`${by}s`]);
  throw new InputError(
    "No puzzle is left for this chapter.",
    [
      ...has.map((by) => `The book's ${by}s: ${found(desk, puzzles, by).join(", ")}.`),
      "Change the chapter, or remove it.",
    ].join(" "),
  );
}

function ownOpening(
  desk: OwnMatterContext,
  own: ChapterSettings,
  key: number,
  puzzles: readonly AnyPuzzle[],
): Omit<Opening, "key"> {
  const by = (["theme", "grade", "size"] as const).find(
    (each) => own[`${each}s`] && found(desk, puzzles, each).length === 1,
  );
  const usual = by && usualOpening(desk, by, puzzles);
  const title =
    punctuated(own.title, desk.language) ??
    usual?.title ??
    say(desk.language, "book.design.chapter", { number: key + 1 });
  const { text } = own;
  const passages =
    text === undefined
      ? (usual?.passages ?? [])
      : desk.at(["chapters", key, "text"], () => desk.passagesIn(text, `The text of the chapter "${title}"`));
  return { title, passages, grade: usual?.grade };
}

/** The chapters of the first `count` puzzles. */
function gatheredOpenings(desk: OwnMatterContext, count: number): Opening[] {
  const { name, puzzles, book } = desk.collection;
  const { chapters, children } = book;
  if (!chapters)
    return usualOpenings({ language: desk.language, paperOf: desk.world.paperOf, children }, puzzles.slice(0, count));
  const keys = chapterKeys(puzzles, book, outlineIn(desk));
  const own = typeof chapters === "string" ? [] : chapters;
  own.forEach((each, key) => desk.at(["chapters", key], () => checkChapter(desk, each, keys.includes(key))));
  const openings = new Map<ChapterKey, Opening>();
  for (const key of new Set(keys)) {
    const its = puzzles.filter((_, index) => keys[index] === key);
    const by = typeof chapters === "string" ? chapters : "grade";
    openings.set(key, {
      ...(typeof key === "number" ? ownOpening(desk, own[key], key, its) : usualOpening(desk, by, its)),
      key,
    });
  }
  // Grades may come round again, as in a book that rises twice. Any other chapter opens once.
  const first = keys.slice(0, count);
  const opened = chaptersOf(first, (key) => key);
  for (const [key, { title }] of openings) {
    const once = typeof key === "number" || (chapters !== "grade" && typeof chapters === "string");
    if (!once || opened.filter((chapter) => chapter.key === key).length === 1 || !first.includes(key)) continue;
    const numbers = first.flatMap((each, index) => (each === key ? index + 1 : []));
    desk.at(typeof key === "number" ? ["chapters", key] : ["chapters"], () => {
      throw new InputError(
        `The running order scatters the chapter "${title}": it has puzzles ${numbers.slice(0, 12).join(", ")}${numbers.length > 12 ? "…" : ""}.`,
        `Bring them together with \`zebrapress arrange --collection ${name}\`, and --move or --sort.`,
      );
    });
  }
  return first.map((key) => openings.get(key)!);
}

/** The chapter of each puzzle. Those that were added later share a last one, where they would reopen an earlier. */
export function openingsOf(desk: OwnMatterContext): Opening[] {
  const { puzzles, book, later = 0, mystery } = desk.collection;
  if (mystery && book.chapters)
    desk.at(["chapters"], () => {
      throw new InputError(
        "A book that is one mystery has the chapters of its running story.",
        `Take out "chapters". Their titles and openings are in content/puzzles/${desk.collection.name}/running-story.yaml.`,
      );
    });
  if (mystery) return mysteryOpenings(mystery, puzzles, desk.language);
  const [keys, early] = [
    book.children && !book.chapters
      ? puzzles.map((puzzle) => desk.world.paperOf(puzzle).levelOf(puzzle))
      : chapterKeys(puzzles, book, outlineIn(desk)),
    puzzles.length - later,
  ];
  const reopens = keys.some((key, index) => index >= early && key !== keys[index - 1] && keys.indexOf(key) < index);
  if (!reopens) return gatheredOpenings(desk, puzzles.length);
  const more: Opening = { key: "more puzzles", title: say(desk.language, "book.design.more"), passages: [] };
  return [...gatheredOpenings(desk, early), ...Array<Opening>(later).fill(more)];
}
