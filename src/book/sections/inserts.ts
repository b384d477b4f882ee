import { certificate, progressChart } from "../children/rewards.ts";
import { recalledIn } from "../page/recalled.ts";
import type { BookPuzzle } from "../parts/book-puzzle.ts";
import type { Section } from "../parts/headings.ts";
import type { Manuscript } from "../manuscript.ts";
import { byFamily, type BookLayout } from "../part.ts";

/** The pages that depend on the kind of puzzles and readers. The contents list each. */
export interface Inserts {
  /** How to solve. */
  readonly guide: readonly Section[];
  /** After the guide, before the first puzzle. */
  readonly progress?: Section;
  /** After the last puzzle, before the hints. */
  readonly certificate?: Section;
}

export function insertsOf(layout: BookLayout, { title, lesson }: Manuscript, puzzles: readonly BookPuzzle[]): Inserts {
  const families = byFamily(
    layout.paperOf,
    puzzles.map(({ puzzle }) => puzzle),
  );
  const guide = families.flatMap(([part, its]) =>
    recalledIn(layout, ["guide", its.map(({ id }) => id).sort(), lesson], () => part.guideTo(layout, its, lesson)),
  );
  if (!layout.children) return { guide };
  return { guide, progress: progressChart(layout, puzzles), certificate: certificate(layout, title, puzzles) };
}
