// A booklet is copied for a whole class, so it has the pages round its puzzles only as far as the paper allows.
import { giveNote } from "../base/text/notes.ts";
import { keeps, type BuiltIn } from "./interior.ts";
import type { Manuscript } from "./manuscript.ts";

/** The pages that a booklet can do without, the most useful first. */
const EXTRAS: readonly BuiltIn[] = [
  "how-to-solve",
  "hints",
  "certificate",
  "progress",
  "title",
  "contents",
  "openers",
  "copyright",
];

const PUZZLES_A_SHEET = 2;

/** A sheet folds into four pages. The cover and its inside are two of them, and the back is blank, or it would show answers. */
export const bookletSheets = (pages: number): number => Math.ceil((pages + 3) / 4);

/** What the user wrote or asked for stays, whatever paper it takes. */
function isAskedFor({ settings }: Manuscript, page: BuiltIn): boolean {
  if (page === "copyright" && (settings.copyright ?? settings.isbn)) return true;
  if (page === "title" && (settings.logo ?? settings.publisher)) return true;
  return (page === "openers" && Array.isArray(settings.chapters)) || (settings.keep?.includes(page) ?? false);
}

/** The manuscript with as many extras as fit on a sheet for every two puzzles, or on those that its puzzles need anyway. */
export function asBooklet(manuscript: Manuscript, pagesIn: (manuscript: Manuscript) => number): Manuscript {
  const { settings, pieces, title } = manuscript;
  const allowed = Math.ceil(pieces.length / PUZZLES_A_SHEET);
  if (bookletSheets(pagesIn(manuscript)) <= allowed) return manuscript;
  const lacking = (pages: readonly BuiltIn[]): Manuscript => ({
    ...manuscript,
    settings: { ...settings, without: [...(settings.without ?? []), ...pages] },
  });
  const extras = EXTRAS.filter((page) => keeps(settings, page) && !isAskedFor(manuscript, page));
  const most = Math.max(allowed, bookletSheets(pagesIn(lacking(extras))));
  const dropped = extras.reduce((left, page) => {
    const others = left.filter((other) => other !== page);
    return bookletSheets(pagesIn(lacking(others))) <= most ? others : left;
  }, extras);
  if (dropped.length > 0)
    giveNote(
      `To save paper, the booklet "${title}" leaves out these pages: ${dropped.join(", ")}. The recipe's "book.keep" can name any to keep.`,
    );
  return lacking(dropped);
}
