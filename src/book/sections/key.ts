// The answers and worked solutions of a book or a class set, whose puzzles may be of several families.
import { stretchesOf } from "../chapters.ts";
import type { Slab } from "../page/boxes.ts";
import { columnWidth } from "../page/flow.ts";
import { phrase } from "../page/layout.ts";
import { recalledIn } from "../page/recalled.ts";
import { section, type Section } from "../parts/headings.ts";
import type { KeyEntry } from "../parts/back.ts";
import type { BookLayout } from "../part.ts";

export const answerSlabs = (layout: BookLayout, entries: readonly KeyEntry[]): Slab[] =>
  stretchesOf(entries, ({ puzzle }) => layout.paperOf(puzzle)).flatMap((run) =>
    layout.paperOf(run[0].puzzle).answerKey(layout, run),
  );

/** There is none if no puzzle has steps. */
export function solutionsSection(
  layout: BookLayout,
  entries: readonly (KeyEntry & { steps?: readonly string[] })[],
  lede?: string,
): Section[] {
  const worked = entries.filter(({ steps }) => steps?.length);
  if (worked.length === 0) return [];
  const columns = Math.min(...worked.map(({ puzzle }) => layout.paperOf(puzzle).solutionColumns(layout)));
  const slabs = worked.flatMap((entry) =>
    recalledIn(layout, ["solution", entry.puzzle, entry.heading, entry.steps, columns], () =>
      layout.paperOf(entry.puzzle).solutionOf(layout, entry, entry.steps!, columnWidth(layout, columns)),
    ),
  );
  return [section(layout, { name: "solutions", title: phrase(layout, "solutions.title"), lede }, slabs, columns)];
}
