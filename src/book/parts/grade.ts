import { InputError } from "../../puzzle/errors.ts";
import { formatSize } from "../../puzzle/size.ts";
import { sizeOf, type StoredPuzzle } from "../../puzzle/stored.ts";
import { say } from "../../wording/say.ts";
import { rectangle } from "../grid.ts";
import type { Draft } from "../page/bind.ts";
import { anchor, blockOf, bottomOf, moved, shape, type Block, type Box } from "../page/boxes.ts";
import { columnWidth, flow } from "../page/flow.ts";
import { baselineOf, layoutFor, phrase, text, type Layout } from "../page/layout.ts";
import { paginate } from "../paginate.ts";
import { gutterFor } from "../rules.ts";
import { TRIMS } from "../trims.ts";
import { pageLine, type Section } from "./headings.ts";
import { pips, stripes } from "./ornaments.ts";
import { BETWEEN_HALVES, halfOf, settingsFor, type Entry, type Settings } from "./puzzle.ts";
import { notes } from "./work.ts";

export const notesPage = (layout: Layout, section?: string): Draft => ({
  boxes: notes(layout, layout.height),
  section,
  furniture: "head",
});

/** The ways to set a puzzle. If there is none, the error names it and the trims that have room for it. */
export function settle(layout: Layout, entry: Entry, above?: (layout: Layout) => Block[]): Settings {
  const settings = settingsFor(layout, entry, above?.(layout));
  if (settings.page || settings.spread) return settings;
  const trimsFor = (largePrint: boolean): string =>
    TRIMS.filter((trim) => {
      // The widest gutter, since the book's length on another trim is not known.
      const other = layoutFor({ ...layout, trim, largePrint }, layout.mirrored ? gutterFor(Infinity) : undefined);
      const { page, spread } = settingsFor(other, entry, above?.(other));
      return page ?? spread;
    })
      .map((trim) => trim.name)
      .join(", ");
  const [same, smaller] = [trimsFor(layout.largePrint), layout.largePrint && trimsFor(false)];
  const { puzzle } = entry;
  throw new InputError(
    `The puzzle "${puzzle.title}" (${puzzle.id}, ${formatSize(sizeOf(puzzle))}, ${puzzle.clues.length} clues) ` +
      `does not fit two facing pages of ${layout.trim.name}${layout.largePrint ? " in large print" : ""}.`,
    same
      ? `It fits with --trim ${same}.`
      : smaller
        ? `No trim has room for it in large print. In ordinary type it fits with --trim ${smaller}.`
        : "No trim has room for it. Shorten its story, clues or names, or leave it out.",
  );
}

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
  const headAt = (top: number): Box[] => {
    const band = stripes({ x: 0, y: top, width: layout.width, height: layout.height * 0.1 }, grade);
    const heading = text(layout, "display", title, { y: bottomOf([band]) + 21, tag: "h1" });
    const dots = pips(grade, 1, bottomOf([heading]) + 9, 9);
    const range = text(layout, "lead", rangeLabel(layout, entries), { y: bottomOf(dots) + 12 });
    const width = Math.min(layout.width, layout.types.body.size * 40);
    const meaning = say(layout.language, `site.grades.${grade}`);
    const words = text(layout, "body", meaning, { y: bottomOf([range]) + 6, width });
    return [anchor(name, { title, depth: 0 }), band, heading, ...dots, range, words];
  };
  const boxes = headAt(3);
  const columns = layout.width > layout.types.label.size * 34 ? 2 : 1;
  // A list that would run past the page is left out, and the title moves down to stand alone.
  const head = { boxes, height: bottomOf(boxes) + 24 };
  const pages = entries.length <= 120 ? flow(layout, head, checklist(layout, entries, columns), columns) : [];
  const alone = (): Box[] => headAt(Math.max(0, (layout.height - bottomOf(boxes)) * 0.35));
  return { boxes: pages.length === 1 ? pages[0] : alone(), section: title, furniture: "number" };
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
  const pages = paginate(fits, firstPage + 1).flatMap(({ choice, index }): (readonly Box[])[] => {
    const { half, page, spread } = settings[index];
    if (choice === "notes") return [notesPage(layout).boxes];
    if (choice === "spread") return spread!();
    if (choice === "page") return [page!()];
    return [[...half!(), ...moved(settings[index + 1].half!(), 0, halfOf(layout) + BETWEEN_HALVES)]];
  });
  const drafts = pages.map((boxes): Draft => ({ boxes, section: title, furniture: "head" }));
  return { name, title, drafts: [opener(layout, entries, name, title), ...drafts] };
}
