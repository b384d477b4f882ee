import { InputError } from "../base/errors.ts";
import type { BoundPages } from "./page/pages.ts";

/** The numbers in a text such as `12,30-32`, for a book of `count` puzzles. */
export function parseNumbers(text: string, count: number): number[] {
  return text.split(/\s*,\s*/).flatMap((part) => {
    const [, first, last = first] = /^(\d+)(?:\s*[-–]\s*(\d+))?$/.exec(part.trim()) ?? [];
    const [from, to] = [Number(first), Number(last)];
    if (from >= 1 && from <= to && to <= count) return Array.from({ length: to - from + 1 }, (_, i) => from + i);
    throw new InputError(
      `The book has no puzzle "${part.slice(0, 40)}".`,
      `Give numbers from 1 to ${count}, alone or in ranges, as in --only 1,3-5.`,
    );
  });
}

/** Only the pages that have some puzzles, which keep their page numbers. Links within the book go. */
export function extractOf(bound: BoundPages, numbers: readonly number[]): BoundPages {
  const kept = [...bound.pages.keys()].filter((index) => bound.puzzlesOn[index].some((one) => numbers.includes(one)));
  const moved = <T extends { page: number }>(place: T): T[] =>
    kept.includes(place.page - 1) ? [{ ...place, page: kept.indexOf(place.page - 1) + 1 }] : [];
  return {
    ...bound,
    pages: kept.map((index) => bound.pages[index]),
    puzzlesOn: kept.map((index) => bound.puzzlesOn[index]),
    links: bound.links.filter(({ to }) => "url" in to).flatMap(moved),
    bookmarks: bound.bookmarks.flatMap((mark) => (mark.depth > 0 ? moved({ ...mark, depth: 0 as const }) : [])),
  };
}
