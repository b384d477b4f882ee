// Bound pages as the press takes them.
import { HOME_PAPERS, centredOn, insetOf, placesOn, withCoverOn } from "../../book/either-paper.ts";
import { extractOf } from "../../book/extract.ts";
import { framesOf } from "../../book/page/frames.ts";
import type { BoundPages } from "../../book/page/pages.ts";
import type { Trim } from "../../book/trims.ts";
import type { Stock } from "../../book/volume.ts";
import type { Frame } from "../../draw/frame.ts";
import { frontCover } from "../../prepare/cover.ts";
import { onEitherPaper, pagesOf, type PreparedBook } from "../../prepare/manuscript.ts";
import type { PrintDocument } from "./press.ts";
import { liftStamps } from "./stamps.ts";

const framed = new WeakMap<BoundPages, Frame[]>();

/** Pages on their own trim, or in the middle of a larger paper. */
export function printable(bound: BoundPages, trim = bound.trim): Pick<PrintDocument, "pages" | "proof" | "outline"> {
  const [left, top] = insetOf(bound.trim, trim);
  const frames = framed.get(bound) ?? framesOf(bound);
  framed.set(bound, frames);
  const lifted = liftStamps(frames, bound.measurer.gallery, [left, trim.height - top]);
  const pages = lifted.pages.map((frame) => withCoverOn(trim, frame));
  const insets = pages.map((frame) => insetOf(frame, trim));
  const proof = (page: number): Frame => centredOn(trim, withCoverOn(trim, frames[page - 1]));
  return { pages, proof, outline: { trim, insets, ...placesOn(trim, bound), stamper: lifted.stamper } };
}

function documentFrom(
  { world, manuscript, language, fonts }: PreparedBook,
  bound: BoundPages,
  trim: Trim,
): PrintDocument {
  return { title: manuscript.title, language: language.code, world, fonts, ...printable(bound, trim) };
}

/** Gives a book's screen edition on any trim. */
export function screenEditions(book: PreparedBook): (trim: Trim) => PrintDocument {
  const { title, settings } = book.manuscript;
  const metadata = { title, author: settings.author, subject: settings.subtitle || book.description, facing: true };
  let shared: { bound?: BoundPages } | undefined;
  return (trim) => {
    const bound = HOME_PAPERS.includes(trim) ? (shared ??= { bound: onEitherPaper(book) }).bound : undefined;
    // The press keeps the function until the end of its run, so it must not hold on to the pages.
    const cover = frontCover.bind(undefined, book.world, book.cover, trim);
    return { ...documentFrom(book, bound ?? pagesOf(book, trim), trim), cover, metadata };
  };
}

/** Some puzzles' pages, as the edition has them. */
export function extractDocument(
  book: PreparedBook,
  trim: Trim,
  numbers: readonly number[],
  stock?: Stock,
): PrintDocument {
  const bound = (!stock && HOME_PAPERS.includes(trim) && onEitherPaper(book)) || pagesOf(book, trim, stock);
  const { title, settings } = book.manuscript;
  return { ...documentFrom(book, extractOf(bound, numbers), trim), metadata: { title, author: settings.author } };
}

/** The interior for a printer if a stock is given, and otherwise the screen edition. */
export const printDocumentOf = (book: PreparedBook, trim: Trim, stock?: Stock): PrintDocument =>
  stock ? documentFrom(book, pagesOf(book, trim, stock), trim) : screenEditions(book)(trim);
