// What there is to print, once the make page has its puzzles.
import { handedOut, type Seat } from "../../../generate/seats.ts";
import type { BookSettings } from "../../../book/settings.ts";
import type { BookSource } from "../../../prepare/source.ts";
import { gridOutline } from "../../../puzzle/outline.ts";
import { byDifficulty } from "../../../puzzle/ranking.ts";
import { formatSize } from "../../../puzzle/size.ts";
import type { StoredPuzzle } from "../../../puzzle/stored.ts";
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
  puzzles: readonly StoredPuzzle[],
  { seed, theme, size, language, title }: MakeRequest,
  { seats, same, solutions }: Classroom,
): SheetsJob {
  const origin = say(language, "make.handout.seed", { seed, theme: theme.name, size: sizeLabel(formatSize(size)) });
  const sheets = handedOut(seats, puzzles, same);
  return { language: language.code, sheets, key: true, solutions, discreet: true, origin, title };
}

export type BookWords = Pick<BookSettings, "subtitle" | "author" | "solutions">;

/** Mysteries and children's puzzles have covers of their own kind. The seed picks any other. */
export function bookJob(puzzles: readonly StoredPuzzle[], request: MakeRequest, words: BookWords): BookSource {
  const { theme, language, title } = request;
  const design = theme.early ? "playroom" : theme.mystery ? "casebook" : undefined;
  return {
    name: "book",
    title: title || say(language, "book.worksheet.title"),
    description: "",
    language: language.code,
    book: { ...words, children: theme.early, cover: { design } },
    puzzles: puzzles.toSorted(byDifficulty(() => gridOutline)),
  };
}
