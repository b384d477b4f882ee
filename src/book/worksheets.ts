import type { StoredPuzzle } from "../puzzle/stored.ts";
import { bind, type LoosePage, type BoundPages } from "./page/bind.ts";
import { blockOf, bottomOf, ruleAt, type Block, type Box } from "./page/boxes.ts";
import { baselineOf, layoutFor, phrase, text, widthOf, type Format, type Layout } from "./page/layout.ts";
import { answerKey } from "./parts/back.ts";
import { notesPage } from "./parts/grade.ts";
import { section } from "./parts/headings.ts";
import { compactIfNeeded, settle, type Topped } from "./parts/settle.ts";

export interface Worksheet {
  readonly puzzle: StoredPuzzle;
  /** Without one, the sheet has a line to write it on. */
  readonly pupil?: string;
}

export interface ClassSet {
  /** In the running head. */
  readonly title: string;
  /** Even a handout has the running head. */
  readonly headed?: boolean;
  readonly sheets: readonly Worksheet[];
  /** The teacher's key follows on pages of its own. */
  readonly key: boolean;
}

function nameAndDate(layout: Layout, pupil: string | undefined): Block[] {
  const split = layout.width * 0.64;
  const field = (key: "name" | "date", x: number, end: number, value?: string): Box[] => {
    const label = phrase(layout, `worksheet.${key}`);
    const start = x + widthOf(layout, "heading", label) + 6;
    const written = text(layout, "strong", value ?? "", { x: start + 3, width: end - start - 3 });
    const baseline = written.height - layout.types.strong.leading + baselineOf(layout, "strong");
    const y = baseline - baselineOf(layout, "heading");
    return [
      text(layout, "heading", label, { x, y, width: start - x }),
      ...(value ? [written] : []),
      ruleAt("rule", start, baseline + 3.75, end - start),
    ];
  };
  const boxes = [...field("name", 0, split - 15, pupil), ...field("date", split, layout.width)];
  return [{ ...blockOf(boxes), height: bottomOf(boxes) + 1.5 }];
}

/**
 * A page for each pupil. If any puzzle needs two, all have two, so that the pile is easy to hand out.
 * One sheet alone is a handout, and has no number.
 */
export function typesetWorksheets(format: Format, set: ClassSet): { bound: BoundPages; doubled: boolean } {
  const { title, sheets } = set;
  const alone = sheets.length === 1;
  const puzzles = sheets.map(({ puzzle, pupil }, index): Topped => {
    const above = (within: Layout): Block[] => nameAndDate(within, pupil);
    return { puzzle, number: alone ? undefined : index + 1, references: [], above };
  });
  const { layout, ways } = compactIfNeeded(format, puzzles, (tried) => {
    const layout = layoutFor(tried);
    return { layout, ways: puzzles.map((each) => settle(layout, each)) };
  });
  const doubled = ways.some(({ page }) => !page);
  const furniture = alone && !doubled && !set.headed ? "none" : "head";
  const loose = ways.flatMap(({ page, spread }, index): LoosePage[] => {
    const [first, second] = doubled ? (spread?.() ?? [page!(), notesPage(layout).boxes]) : [page!()];
    // A second page says whose it is.
    const whose = sheets[index].pupil ?? (alone ? title : phrase(layout, "puzzles", { count: 1, from: index + 1 }));
    return [
      { boxes: first, section: title, furniture },
      ...(second ? [{ boxes: second, section: whose, furniture } as const] : []),
    ];
  });
  if (set.key) {
    const answers = sheets.map(({ puzzle, pupil }, index) => {
      const name = `${alone ? "" : `${index + 1}. `}${pupil ?? puzzle.title}`;
      const references = alone ? [] : [{ anchor: `puzzle-${index + 1}`, phrase: "see.puzzle" } as const];
      return { puzzle, heading: { anchor: `answer-${index + 1}`, title: name, references } };
    });
    const words = { name: "key", title: phrase(layout, "worksheet.key") };
    loose.push(...section(layout, words, answerKey(layout, answers)).loose);
  }
  return { bound: bind(layout, loose), doubled };
}
