import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { say } from "../../words/language/say.ts";
import { rectangle } from "../../draw/geometry.ts";
import type { Draft } from "../page/bind.ts";
import { anchor, blockOf, bottomOf, moved, shape, type Block, type Box } from "../page/boxes.ts";
import { columnWidth, flow } from "../page/flow.ts";
import { baselineOf, phrase, text, type Layout } from "../page/layout.ts";
import { paginate } from "../paginate.ts";
import { pageLine, type Section } from "./headings.ts";
import { pips, stripes } from "./ornaments.ts";
import { BETWEEN_HALVES, halfOf, type Entry } from "./puzzle.ts";
import { settle } from "./settle.ts";
import { notes } from "./work.ts";

/** No opening page has room to list more puzzles. */
const LISTED = 120;

export const notesPage = (layout: Layout, section?: string): Draft => ({
  boxes: notes(layout, layout.height),
  section,
  furniture: "head",
});

export function rangeLabel(layout: Layout, entries: readonly Entry[]): string {
  const [from, to] = [entries[0].number!, entries.at(-1)!.number!];
  return phrase(layout, "puzzles", { count: entries.length, from, to });
}

/** The section's puzzles, each with a box to tick and its page. */
function checklist(layout: Layout, entries: readonly Entry[], columns: number): Block[] {
  const side = layout.types.label.size * 0.7;
  const box = { x: 0.5, y: baselineOf(layout, "label") - side, width: side, height: side };
  const placing = { x: side * 2, width: columnWidth(layout, columns) };
  return entries.map(({ number, puzzle }) => {
    const line = pageLine(layout, "label", `${number}. ${puzzle.title}`, `puzzle-${number}`, placing);
    return blockOf([shape("light", rectangle(0, 0, side, side), box), ...line], 2.25);
  });
}

function opener(layout: Layout, entries: readonly Entry[], name: string, title: string): Draft {
  const { grade } = entries[0].puzzle.difficulty;
  const band = stripes({ x: 0, y: 0, width: layout.width, height: layout.height * 0.1 }, grade);
  const heading = text(layout, "display", title, { y: bottomOf([band]) + 21, tag: "h1" });
  const dots = pips(grade, 1, bottomOf([heading]) + 9, 9);
  const range = text(layout, "lead", rangeLabel(layout, entries), { y: bottomOf(dots) + 12 });
  const placing = { y: bottomOf([range]) + 6, width: Math.min(layout.width, layout.types.body.size * 40) };
  const meaning = text(layout, "body", say(layout.language, `site.grades.${grade}`), placing);
  const head = [anchor(name, { title, depth: 0 }), band, heading, ...dots, range, meaning];
  const columns = layout.width > layout.types.label.size * 34 ? 2 : 1;
  const listed = entries.length <= LISTED ? checklist(layout, entries, columns) : [];
  const pages = flow(layout, { boxes: head, height: bottomOf(head) + 24 }, listed, columns);
  // A list that would run past the page is left out.
  const [start, ...boxes] = pages.length === 1 ? pages[0] : head;
  const top = Math.max(0, (layout.height - bottomOf(boxes)) * 0.33);
  return { boxes: [start, ...moved(boxes, 0, top)], section: title, furniture: "number" };
}

export const gradeName = (layout: Layout, { difficulty: { grade } }: StoredPuzzle): Omit<Section, "drafts"> => ({
  name: `grade-${grade}`,
  title: say(layout.language, `grades.${grade}`),
});

/** One grade's puzzles, after a page that opens them and has the number `firstPage`. */
export function gradeSection(layout: Layout, entries: readonly Entry[], firstPage: number): Section {
  const { name, title } = gradeName(layout, entries[0].puzzle);
  const settings = entries.map((entry) => settle(layout, entry));
  const fits = settings.map(({ half, page, spread, wantsSpread }) => {
    return { half: Boolean(half), page: Boolean(page), spread: Boolean(spread), wantsSpread };
  });
  const draft = (boxes: readonly Box[], section = title): Draft => ({ boxes, section, furniture: "head" });
  const drafts = paginate(fits, firstPage + 1).flatMap(({ choice, index }): Draft[] => {
    const { half, page, spread } = settings[index];
    if (choice === "notes") return [notesPage(layout, title)];
    if (choice === "page") return [draft(page!())];
    if (choice === "pair")
      return [draft([...half!(), ...moved(settings[index + 1].half!(), 0, halfOf(layout) + BETWEEN_HALVES)])];
    // The facing page names its puzzle, in case the two are printed as loose sheets.
    const [left, right] = spread!();
    return [draft(left), draft(right, `${title} · ${rangeLabel(layout, [entries[index]])}`)];
  });
  return { name, title, drafts: [opener(layout, entries, name, title), ...drafts] };
}
