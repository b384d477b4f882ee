// What there is to print, once the make page has its puzzles.
import { handedOut, type Seat } from "../../../generate/seats.ts";
import type { BookSettings } from "../../../book/settings.ts";
import type { BookSource } from "../../../prepare/source.ts";
import type { Outline } from "../../../puzzle/outline.ts";
import { byDifficulty } from "../../../puzzle/ranking.ts";
import type { AnyPuzzle } from "../../../puzzle/family.ts";
import { formatSize } from "../../../puzzle/size.ts";
import { say } from "../../../words/language/say.ts";
import type { SheetsJob } from "../../paper/job.ts";
import { sizeLabel } from "../size-label.ts";
import type { MakeRequest } from "./make.ts";

export interface Classroom {
  seats: Seat[];
  /** One puzzle for each level, and not one for each pupil. */
  same: boolean;
  solutions: boolean;
}

/** The key says what the set was made from, and only the key shows the grades. */
export function classSetJob(
  puzzles: readonly AnyPuzzle[],
  { seed, theme, size, language, title }: MakeRequest,
  { seats, same, solutions }: Classroom,
): SheetsJob {
  const origin = say(language, "make.handout.seed", { seed, theme: theme.name, size: sizeLabel(formatSize(size)) });
  const sheets = handedOut(seats, puzzles, same);
  return { language: language.code, sheets, key: true, solutions, discreet: true, origin, title };
}

export type BookWords = Pick<BookSettings, "subtitle" | "author" | "solutions" | "cover">;

export function bookJob(
  puzzles: readonly AnyPuzzle[],
  request: MakeRequest,
  words: BookWords,
  outline: Outline,
): BookSource {
  const { theme, language, title } = request;
  return {
    name: "book",
    title: title || say(language, "book.worksheet.title"),
    description: "",
    language: language.code,
    book: { ...words, children: theme.early },
    puzzles: puzzles.toSorted(byDifficulty(() => outline)),
  };
}
