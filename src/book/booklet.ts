// A booklet is copied for a whole class, so it has the pages round its puzzles only as far as the paper allows.
import { giveNote } from "../base/text/notes.ts";
import { keeps, type BuiltIn } from "./interior.ts";
import type { Manuscript } from "./manuscript.ts";
import type { PaperOf } from "./part.ts";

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

/**
 * Sets a booklet on a sheet for every two puzzles, with as many extras as fit there. If the puzzles alone need more, they
 * are set thriftily, and the extras have only what room that leaves.
 */
export function setBooklet<T extends { loose: readonly unknown[] }>(
  manuscript: Manuscript,
  paperOf: PaperOf,
  set: (manuscript: Manuscript, thrifty: boolean) => T,
): T {
  const { settings, pieces, title } = manuscript;
  const lacking = (pages: readonly BuiltIn[], thrifty: boolean): T =>
    set({ ...manuscript, settings: { ...settings, without: [...(settings.without ?? []), ...pages] } }, thrifty);
  const sheetsOf = ({ loose }: T): number => bookletSheets(loose.length);
  const [allowed, full] = [Math.ceil(pieces.length / PUZZLES_A_SHEET), lacking([], false)];
  if (sheetsOf(full) <= allowed) return full;
  const extras = EXTRAS.filter((page) => keeps(settings, page) && !isAskedFor(manuscript, page));
  const roomy = sheetsOf(lacking(extras, false));
  const least = roomy > allowed ? sheetsOf(lacking(extras, true)) : roomy;
  const thrifty = least < roomy;
  const dropped = extras.reduce((left, page) => {
    const others = left.filter((other) => other !== page);
    return sheetsOf(lacking(others, thrifty)) <= Math.max(allowed, least) ? others : left;
  }, extras);
  if (dropped.length > 0)
    giveNote(
      `To save paper, the booklet "${title}" leaves out these pages: ${dropped.join(", ")}. To have any, list it under "keep" in the recipe's "book".`,
    );
  for (const part of new Set(thrifty ? pieces.map(({ puzzle }) => paperOf(puzzle)) : [])) {
    const note = part.thriftNote(title, settings);
    if (note) giveNote(note);
  }
  return lacking(dropped, thrifty);
}
