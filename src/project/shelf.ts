import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { AnyPuzzle } from "../puzzle/family.ts";
import { digestOf } from "./disk/digests.ts";
import { remove, writeFileWhole } from "./disk/write.ts";

const fileName = z.string().regex(/^[^./\\][^/\\]*$/);

const shelvedBookSchema = z.object({
  collection: z.string(),
  trim: z.string(),
  /** The PDF's name in dist/books. */
  file: fileName,
  pages: z.number(),
  bytes: z.number(),
  /** The name of a small picture of its cover in dist/books. */
  cover: fileName,
  /** Of its puzzles alone, so that `site` can tell when they have changed. */
  contents: z.string().optional(),
});

const shelfSchema = z.object({ format: z.literal(1), books: z.array(shelvedBookSchema) });

export type ShelvedBook = z.infer<typeof shelvedBookSchema>;

export const shelfFolder = (folder: string): string => join(folder, "dist", "books");

const shelfIndex = (folder: string): string => join(shelfFolder(folder), "shelf.json");

export const contentsOf = (puzzles: readonly AnyPuzzle[]): string =>
  digestOf(puzzles.map((puzzle) => JSON.stringify(puzzle)).join(""));

/** Every book that the index lists. A missing or damaged index lists none, and the books are printed again. */
function readShelfIndex(folder: string): ShelvedBook[] {
  try {
    return shelfSchema.parse(JSON.parse(readFileSync(shelfIndex(folder), "utf8"))).books;
  } catch {
    return [];
  }
}

/** The books in dist/books that the archive can offer. */
export function readShelf(folder: string): ShelvedBook[] {
  const present = (name: string): boolean => existsSync(join(shelfFolder(folder), name));
  return readShelfIndex(folder).filter((book) => present(book.file) && present(book.cover));
}

export const shelvedOf = (folder: string, collection: string): ShelvedBook[] =>
  readShelf(folder).filter((book) => book.collection === collection);

/** Lists the books that stay and those that are added, and then removes the files that only the old index named. */
export function reshelve(folder: string, stays: (book: ShelvedBook) => boolean, ...added: ShelvedBook[]): void {
  const before = readShelfIndex(folder);
  const order = ({ collection, trim }: ShelvedBook): string => `${collection}\n${trim}`;
  const books = [...before.filter(stays), ...added].sort((a, b) => (order(a) < order(b) ? -1 : 1));
  if (JSON.stringify(books) === JSON.stringify(before)) return;
  writeFileWhole(shelfIndex(folder), `${JSON.stringify({ format: 1, books }, null, 2)}\n`);
  for (const name of before.flatMap(({ file, cover }) => [file, cover]))
    if (!books.some(({ file, cover }) => name === file || name === cover)) remove(join(shelfFolder(folder), name));
}
