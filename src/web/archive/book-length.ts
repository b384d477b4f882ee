// Pages are rendered while the books are still printing, so each book's length is filled in afterwards.
import type { Language } from "../../words/language/language.ts";
import { say } from "../../words/language/say.ts";
import { escaped } from "./xml.ts";

export interface BookLength {
  file: string;
  pages: number;
  bytes: number;
}

const GAP = /<!--length ([^ >]+) ([^ >]+)-->/g;

/** HTML that keeps the place of a book's page count and file size. */
export const lengthGap = (file: string, { code }: Language): string =>
  `<!--length ${encodeURIComponent(file)} ${encodeURIComponent(code)}-->`;

export function withLengths(html: string, books: readonly BookLength[], languages: readonly Language[]): string {
  return html.replace(GAP, (_, file: string, code: string) => {
    const book = books.find((candidate) => candidate.file === decodeURIComponent(file));
    const language = languages.find((candidate) => candidate.code === decodeURIComponent(code));
    if (!book || !language) throw new Error(`The site offers ${decodeURIComponent(file)}, which was not printed.`);
    const megabytes = Math.max(0.1, book.bytes / 1e6).toFixed(1);
    return escaped(say(language, "site.downloads.facts", { pages: book.pages, megabytes }));
  });
}
