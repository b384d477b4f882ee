import { say } from "../../words/language/say.ts";
import { rectangle } from "../../draw/geometry.ts";
import type { Chapter } from "../chapters.ts";
import type { LoosePage } from "../page/bind.ts";
import { anchor, blockOf, bottomOf, moved, shape, type Block, type Box } from "../page/boxes.ts";
import { columnWidth, flow } from "../page/flow.ts";
import { baselineOf, phrase, text, type Layout } from "../page/layout.ts";
import { paginate } from "../paginate.ts";
import { pageLine, type Section } from "./headings.ts";
import { pips, stripes } from "./ornaments.ts";
import { BETWEEN_HALVES, halfOf, type BookPuzzle } from "./puzzle.ts";
import { settle } from "./settle.ts";
import { notes } from "./work.ts";

/** No opening page has room to list more puzzles. */
const LISTED = 120;

export const notesPage = (layout: Layout, section?: string): LoosePage => ({
  boxes: notes(layout, layout.height),
  section,
  furniture: "head",
});

export function rangeLabel(layout: Layout, puzzles: readonly BookPuzzle[]): string {
  const [from, to] = [puzzles[0].number!, puzzles.at(-1)!.number!];
  return phrase(layout, "puzzles", { count: puzzles.length, from, to });
}

/** The section's puzzles, each with a box to tick and its page. */
function checklist(layout: Layout, puzzles: readonly BookPuzzle[], columns: number): Block[] {
  const side = layout.types.label.size * 0.7;
  const box = { x: 0.5, y: baselineOf(layout, "label") - side, width: side, height: side };
  const placing = { x: side * 2, width: columnWidth(layout, columns) };
  return puzzles.map(({ number, puzzle }) => {
    const line = pageLine(layout, "label", `${number}. ${puzzle.title}`, `puzzle-${number}`, placing);
    return blockOf([shape("light", rectangle(0, 0, side, side), box), ...line], 2.25);
  });
}

function opener(layout: Layout, { grade, puzzles }: Chapter<BookPuzzle>, name: string, title: string): LoosePage {
  const band = stripes({ x: 0, y: 0, width: layout.width, height: layout.height * 0.1 }, grade);
  const heading = text(layout, "display", title, { y: bottomOf([band]) + 21, tag: "h1" });
  const dots = pips(grade, 1, bottomOf([heading]) + 9, 9);
  const range = text(layout, "lead", rangeLabel(layout, puzzles), { y: bottomOf(dots) + 12 });
  const placing = { y: bottomOf([range]) + 6, width: Math.min(layout.width, layout.types.body.size * 40) };
  const meaning = text(layout, "body", say(layout.language, `site.grades.${grade}`), placing);
  const head = [anchor(name, { title, depth: 0 }), band, heading, ...dots, range, meaning];
  const columns = layout.width > layout.types.label.size * 34 ? 2 : 1;
  const listed = puzzles.length <= LISTED ? checklist(layout, puzzles, columns) : [];
  const pages = flow(layout, { boxes: head, height: bottomOf(head) + 24 }, listed, columns);
  // A list that would run past the page is left out.
  const [start, ...boxes] = pages.length === 1 ? pages[0] : head;
  const top = Math.max(0, (layout.height - bottomOf(boxes)) * 0.33);
  return { boxes: [start, ...moved(boxes, 0, top)], section: title, furniture: "number" };
}

export const gradeName = (layout: Layout, { grade, puzzles }: Chapter<BookPuzzle>): Omit<Section, "loose"> => ({
  name: `chapter-${puzzles[0].number}`,
  title: say(layout.language, `grades.${grade}`),
});

/** One grade's puzzles, after a page that opens them and has the number `firstPage`. */
export function gradeSection(layout: Layout, chapter: Chapter<BookPuzzle>, firstPage: number): Section {
  const { puzzles } = chapter;
  const { name, title } = gradeName(layout, chapter);
  const ways = puzzles.map((each) => settle(layout, each));
  const fits = ways.map(({ half, page, spread, wantsSpread }) => {
    return { half: Boolean(half), page: Boolean(page), spread: Boolean(spread), wantsSpread };
  });
  const loosePage = (boxes: readonly Box[], section = title): LoosePage => ({ boxes, section, furniture: "head" });
  const loose = paginate(fits, firstPage + 1).flatMap(({ choice, index }): LoosePage[] => {
    const { half, page, spread } = ways[index];
    if (choice === "notes") return [notesPage(layout, title)];
    if (choice === "page") return [loosePage(page!())];
    if (choice === "pair")
      return [loosePage([...half!(), ...moved(ways[index + 1].half!(), 0, halfOf(layout) + BETWEEN_HALVES)])];
    // The facing page names its puzzle, in case the two are printed as loose sheets.
    const [left, right] = spread!();
    return [loosePage(left), loosePage(right, `${title} · ${rangeLabel(layout, [puzzles[index]])}`)];
  });
  return { name, title, loose: [opener(layout, chapter, name, title), ...loose] };
}
