import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";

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
  /** Of everything that the book was printed from, so that an unchanged one is not printed again. */
  fingerprint: z.string(),
  /** Of its puzzles alone, so that `site` can tell when they have changed. */
  contents: z.string().optional(),
});

const shelfSchema = z.object({ format: z.literal(1), books: z.array(shelvedBookSchema) });

export type ShelvedBook = z.infer<typeof shelvedBookSchema>;

export const shelfFolder = (folder: string): string => join(folder, "dist", "books");

export const shelfIndex = (folder: string): string => join(shelfFolder(folder), "shelf.json");

export const formatShelf = (books: ShelvedBook[]): string => `${JSON.stringify({ format: 1, books }, null, 2)}\n`;

/** Every book that the index lists. A missing or damaged index lists none, and the books are printed again. */
export function readShelfIndex(folder: string): ShelvedBook[] {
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
