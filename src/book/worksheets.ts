import type { AnyPuzzle } from "../puzzle/family.ts";
import { say } from "../words/language/say.ts";
import { bind } from "./bind.ts";
import { headOf } from "./designs/parts.ts";
import { slabOf, bottomOf, ruleAt, type Slab, type Box } from "./page/boxes.ts";
import { baselineOf, layoutFor, phrase, text, widthOf } from "./page/layout.ts";
import { notesPage } from "./sections/puzzle-pages.ts";
import { section } from "./parts/headings.ts";
import { compactIfNeeded, settle, type Topped } from "./sections/settle.ts";
import type { LoosePage, BoundPages } from "./page/pages.ts";
import { answerSlabs, solutionsSection } from "./sections/key.ts";
import type { BookLayout, BookFormat } from "./part.ts";

export interface Worksheet {
  readonly puzzle: AnyPuzzle;
  /** Without one, the sheet has a line to write it on. */
  readonly pupil?: string;
  /** Its worked solution, if the key is to have it. */
  readonly steps?: readonly string[];
}

export interface ClassSet {
  /** In the running head. */
  readonly title: string;
  /** Even a handout has the running head. */
  readonly headed?: boolean;
  readonly sheets: readonly Worksheet[];
  /** The teacher's key follows on pages of its own. */
  readonly key: boolean;
  /** Only the key shows the grades. */
  readonly discreet?: boolean;
  /** What the key says of how to make the set again. */
  readonly origin?: string;
}

function nameAndDate(layout: BookLayout, pupil: string | undefined): Slab[] {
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
  return [{ ...slabOf(boxes), height: bottomOf(boxes) + 1.5 }];
}

/** Heads a pupil's second page with its puzzle's title. It stands beside the running head, and so takes no room. */
function titleAbove(layout: BookLayout, title: string, runningHead: string): Box {
  const width = Math.max(layout.width * 0.85 - widthOf(layout, "small", runningHead), layout.width * 0.3);
  const y = headOf(layout) + baselineOf(layout, "small") - baselineOf(layout, "subhead");
  const box = text(layout, "subhead", title, { y: Math.max(y, headOf(layout) - 3), width });
  return { ...box, lines: box.lines.slice(0, 1), height: layout.types.subhead.leading };
}

/** An entry for each puzzle. One that several pupils share has their names under its answer. */
function keyPages(layout: BookLayout, { sheets, discreet, origin }: ClassSet, withSheets: boolean): LoosePage[] {
  const puzzles = [...new Set(sheets.map(({ puzzle }) => puzzle))];
  const shared = puzzles.length < sheets.length;
  const entries = puzzles.map((puzzle) => {
    const index = sheets.findIndex((sheet) => sheet.puzzle === puzzle);
    const { pupil, steps } = sheets[index];
    const single = shared || sheets.length === 1;
    const name = `${single ? "" : `${index + 1}. `}${(!shared && pupil) || puzzle.title}`;
    const title = discreet ? `${name} · ${say(layout.language, `grades.${puzzle.difficulty.grade}`)}` : name;
    const references = single || !withSheets ? [] : [{ anchor: `puzzle-${index + 1}`, phrase: "see.puzzle" } as const];
    return { puzzle, steps, heading: { anchor: `answer-${index + 1}`, title, references } };
  });
  const holders = (puzzle: AnyPuzzle): Slab[] => {
    const names = sheets.flatMap(({ puzzle: own, pupil }, index) =>
      own !== puzzle ? [] : pupil ? `${index + 1}. ${pupil}` : phrase(layout, "puzzles", { count: 1, from: index + 1 }),
    );
    return [slabOf([text(layout, "label", names.join(phrase(layout, "between-items")))], 4.5)];
  };
  const answers =
    shared && entries.length > 1
      ? entries.flatMap((entry) => [...answerSlabs(layout, [entry]), ...holders(entry.puzzle)])
      : answerSlabs(layout, entries);
  const key = section(layout, { name: "key", title: phrase(layout, "worksheet.key"), lede: origin }, answers);
  const worked = entries.map((entry) => ({
    ...entry,
    heading: { ...entry.heading, anchor: `worked-${entry.heading.anchor}` },
  }));
  return [key, ...solutionsSection(layout, worked)].flatMap(({ loose }) => loose);
}

/**
 * A page for each pupil. If any puzzle needs two, all have two, so that the pile is easy to hand out.
 * One sheet alone is a handout, and has no number.
 */
export function typesetWorksheets(format: BookFormat, set: ClassSet): { bound: BoundPages; doubled: boolean } {
  const { title, sheets } = set;
  const alone = sheets.length === 1;
  const puzzles = sheets.map(({ puzzle, pupil }, index): Topped => {
    const above = (within: BookLayout): Slab[] => nameAndDate(within, pupil);
    return { puzzle, number: alone ? undefined : index + 1, references: [], above, ungraded: set.discreet };
  });
  const { layout, ways } = compactIfNeeded({ ...format, alone: true }, puzzles, (tried) => {
    const layout = layoutFor(tried);
    return { layout, ways: puzzles.map((each) => settle(layout, each)) };
  });
  const doubled = ways.some(({ page }) => !page);
  const furniture = alone && !doubled && !set.headed ? "none" : "head";
  const loose = ways.flatMap(({ page, spread }, index): LoosePage[] => {
    const [first, second] = doubled ? (spread?.() ?? [page!(), notesPage(layout).boxes]) : [page!()];
    const { pupil = set.headed || !alone ? title : "", puzzle } = sheets[index];
    const named = titleAbove(layout, alone ? puzzle.title : `${index + 1}. ${puzzle.title}`, pupil);
    return [
      { boxes: first, section: title, furniture },
      // A second page says what it is, and whose.
      ...(second ? [{ boxes: [named, ...second], section: pupil, furniture } as const] : []),
    ];
  });
  if (set.key) loose.push(...keyPages(layout, set, true));
  return { bound: bind(layout, loose), doubled };
}

/** The teacher's key as a document of its own. */
export function typesetKey(format: BookFormat, set: ClassSet): BoundPages {
  const layout = layoutFor(format);
  return bind(layout, keyPages(layout, set, false));
}
