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

const found = (context: OwnMatterContext, puzzles: readonly AnyPuzzle[], by: Division): string[] => [
  ...new Set(puzzles.map((puzzle) => DIVIDED_BY[by](puzzle, outlineIn(context)))),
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

function checkChapter(context: OwnMatterContext, own: ChapterSettings, taken: boolean): void {
  const { name, puzzles } = context.collection;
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
      ...has.map((by) => `The book's ${by}s: ${found(context, puzzles, by).join(", ")}.`),
      "Change the chapter, or remove it.",
    ].join(" "),
  );
}

function ownOpening(
  context: OwnMatterContext,
  own: ChapterSettings,
  key: number,
  puzzles: readonly AnyPuzzle[],
): Omit<Opening, "key"> {
  const by = (["theme", "grade", "size"] as const).find(
    (each) => own[`${each}s`] && found(context, puzzles, each).length === 1,
  );
  const usual = by && usualOpening(context, by, puzzles);
  const title =
    punctuated(own.title, context.language) ??
    usual?.title ??
    say(context.language, "book.design.chapter", { number: key + 1 });
  const { text } = own;
  const passages =
    text === undefined
      ? (usual?.passages ?? [])
      : context.at(["chapters", key, "text"], () => context.passagesIn(text, `The text of the chapter "${title}"`));
  return { title, passages, grade: usual?.grade };
}

/** The chapters of the first `count` puzzles. */
function gatheredOpenings(context: OwnMatterContext, count: number): Opening[] {
  const { name, puzzles, book } = context.collection;
  const { chapters, children } = book;
  if (!chapters)
    return usualOpenings(
      { language: context.language, paperOf: context.world.paperOf, children },
      puzzles.slice(0, count),
    );
  const keys = chapterKeys(puzzles, book, outlineIn(context));
  const own = typeof chapters === "string" ? [] : chapters;
  own.forEach((each, key) => context.at(["chapters", key], () => checkChapter(context, each, keys.includes(key))));
  const openings = new Map<ChapterKey, Opening>();
  for (const key of new Set(keys)) {
    const its = puzzles.filter((_, index) => keys[index] === key);
    const by = typeof chapters === "string" ? chapters : "grade";
    openings.set(key, {
      ...(typeof key === "number" ? ownOpening(context, own[key], key, its) : usualOpening(context, by, its)),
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
    context.at(typeof key === "number" ? ["chapters", key] : ["chapters"], () => {
      throw new InputError(
        `The running order scatters the chapter "${title}": it has puzzles ${numbers.slice(0, 12).join(", ")}${numbers.length > 12 ? "…" : ""}.`,
        `Bring them together with \`zebrapress arrange --collection ${name}\`, and --move or --sort.`,
      );
    });
  }
  return first.map((key) => openings.get(key)!);
}

/** The chapter of each puzzle. Those that were added later share a last one, where they would reopen an earlier. */
export function openingsOf(context: OwnMatterContext): Opening[] {
  const { puzzles, book, later = 0, mystery } = context.collection;
  if (mystery && book.chapters)
    context.at(["chapters"], () => {
      throw new InputError(
        "A book that is one mystery has the chapters of its running story.",
        `Take out "chapters". Their titles and openings are in content/puzzles/${context.collection.name}/running-story.yaml.`,
      );
    });
  if (mystery) return mysteryOpenings(mystery, puzzles, context.language);
  const [keys, early] = [
    book.children && !book.chapters
      ? puzzles.map((puzzle) => context.world.paperOf(puzzle).levelOf(puzzle))
      : chapterKeys(puzzles, book, outlineIn(context)),
    puzzles.length - later,
  ];
  const reopens = keys.some((key, index) => index >= early && key !== keys[index - 1] && keys.indexOf(key) < index);
  if (!reopens) return gatheredOpenings(context, puzzles.length);
  const more: Opening = { key: "more puzzles", title: say(context.language, "book.design.more"), passages: [] };
  return [...gatheredOpenings(context, early), ...Array<Opening>(later).fill(more)];
}
