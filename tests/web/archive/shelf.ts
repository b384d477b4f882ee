import { readFileSync } from "node:fs";

/** The files of a collection's two books. The site only links to them, so they need not be real PDFs. */
export function shelfOf(collection: string): Record<string, string | Uint8Array> {
  const books = ["8.5x11", "a4"].map((trim) => ({
    collection,
    trim,
    file: `${collection}-${trim}.pdf`,
    pages: 24,
    bytes: 1_230_000,
    cover: "cover.png",
  }));
  return {
    "dist/books/shelf.json": JSON.stringify({ format: 1, books }),
    "dist/books/cover.png": readFileSync("public/apple-touch-icon.png"),
    ...Object.fromEntries(books.map(({ file }) => [`dist/books/${file}`, "%PDF-"])),
  };
}
