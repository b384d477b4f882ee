// One layout for a chapter's puzzles of one size and grade: the same arrangement, cells, cards and way round of the table.
import { kept } from "../../base/maps.ts";
import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { stretchesOf } from "../chapters.ts";
import { heightOf, type Box } from "../page/boxes.ts";
import { halfOf } from "../page/flow.ts";
import { grown } from "../page/growth.ts";
import type { Layout } from "../page/layout.ts";
import { recalledIn } from "../page/recalled.ts";
import type { Headed } from "../part.ts";
import { hasCards, type Density } from "../parts/cards.ts";
import { stairsFor } from "../parts/staircase.ts";
import { GOOD_CELL } from "../parts/surfaces.ts";
import { isRow } from "../parts/table.ts";
import { ruledArea, type Ways } from "../parts/work.ts";
import { Arrangements, setWords, type SetWords } from "./arrangements.ts";
import { LASTS } from "../../base/recall.ts";

/** The most of a page that is left to notes, a little under a third. */
const MOST_NOTES = 0.31;
const GROWTHS = [1, 1.1, 1.2, 1.32, 1.45, 1.6];
const CELLS = [14.25, 15, 15.75, 16.5, 18, 19.5, 21, 22.5, 24, 25.5, 27, 30, 33, 36, 39, 42, 45, 48, 54];
/** The cell that suits ordinary type, and the largest beside it. Both grow with the type. */
const [USUAL_CELL, LARGEST_CELL] = [25.5, 33];
/** In large print, a smaller cell than this is worth a second page. */
const LARGE_PRINT_CELL = 27;

type Pages = () => Box[][];
type Entry = Headed<StoredPuzzle>;

/** An arrangement, and what it asks of the others. */
interface Scheme {
  readonly set: (puzzle: Arrangements) => (() => Box[] | Box[][]) | undefined;
  readonly on: "half" | "page" | "spread";
  readonly gridless?: boolean;
  readonly leastCell?: number;
}

/** All that puzzles set alike have in common. */
interface Choice {
  readonly scheme: Scheme;
  readonly density: Density;
  readonly tableInRow: boolean;
  readonly growth: number;
  readonly cell: number;
}

const HALVES: readonly Scheme[] = [
  { on: "half", set: (each) => each.halfOver(), leastCell: GOOD_CELL },
  { on: "half", set: (each) => each.halfOver() ?? each.halfBeside(), leastCell: GOOD_CELL },
];
const HALF_WITH_TABLE: Scheme = { on: "half", set: (each) => each.halfWithTable(), gridless: true };
const PAGE_WITH_BOTH: Scheme = { on: "page", set: (each) => each.page("both") };
const PAGE_WITH_TABLE: Scheme = { on: "page", set: (each) => each.page("table"), gridless: true };
const PAGES_WITH_STAIRCASE: readonly Scheme[] = [
  { on: "page", set: (each) => each.page("staircase") },
  { on: "page", set: (each) => each.cornered() ?? each.page("staircase") },
];
const SPREADS_WITH_BOTH: readonly Scheme[] = [
  { on: "spread", set: (each) => each.apart() },
  { on: "spread", set: (each) => each.wordsFacing("both") },
];
const RUNNING_OVER: Scheme = { on: "spread", set: (each) => each.facing("both") };
const CARDS_FACING = [true, false].map((left): Scheme => ({ on: "spread", set: (each) => each.cardsFacing(left) }));
const SPREAD_WITH_STAIRCASE: Scheme = { on: "spread", set: (each) => each.facing("staircase") };
const SPREAD_WITH_TABLE: Scheme = { on: "spread", set: (each) => each.facing("table"), gridless: true };

/** Schemes that are as good as one another, with the cards that they may have. */
type Tier = readonly [schemes: readonly Scheme[], densities: readonly Density[]];

const SCHEMES = [
  ...[...HALVES, HALF_WITH_TABLE, PAGE_WITH_BOTH, PAGE_WITH_TABLE, ...PAGES_WITH_STAIRCASE, ...SPREADS_WITH_BOTH],
  ...[RUNNING_OVER, ...CARDS_FACING, SPREAD_WITH_STAIRCASE, SPREAD_WITH_TABLE],
];

const keyOf = ({ scheme, density, tableInRow, growth, cell }: Choice): string =>
  `${SCHEMES.findIndex(({ set }) => set === scheme.set)} ${density} ${tableInRow} ${growth} ${cell}`;

/** What has been found of one puzzle, by the key of each choice. */
interface Findings {
  readonly fits: Record<string, boolean | undefined>;
  readonly excess: Record<string, number | undefined>;
}

class Chooser {
  readonly #layout: Layout;
  readonly #words = new Map<Entry, Map<string, SetWords>>();
  readonly #findings = new Map<Entry, Findings>();

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  /** From the first tier that all fit: the first choice that leaves no page to notes, or else the one that leaves least. */
  choose(entries: readonly Entry[], tiers: readonly Tier[], turns: readonly boolean[]): Choice | undefined {
    // Whichever did not fit last is tried first.
    const order = [...entries];
    for (const [schemes, densities] of tiers) {
      let best: { choice: Choice; excess: number } | undefined;
      for (const tableInRow of turns) {
        let open = densities.flatMap((density) =>
          schemes.map((scheme): Choice => ({ scheme, density, tableInRow, growth: 1, cell: 0 })),
        );
        for (const growth of GROWTHS) {
          const fitting: Choice[] = [];
          for (const smaller of open) {
            const choice = this.#withLargestCell(order, { ...smaller, growth });
            if (!choice) continue;
            const excess = order.reduce((sum, entry) => sum + this.#excess(entry, choice), 0);
            if (excess === 0) return choice;
            if (!best || excess < best.excess) best = { choice, excess };
            fitting.push(choice);
          }
          open = fitting;
        }
        if (best) return best.choice;
      }
    }
    return undefined;
  }

  /** A puzzle that is much shorter than its fellows keeps their cells, and has larger words. */
  pagesOf(entry: Entry, choice: Choice): Box[][] {
    let best = choice;
    for (const growth of GROWTHS.filter((each) => each > choice.growth)) {
      const [excess, larger] = [this.#excess(entry, best), { ...choice, growth }];
      if (excess === 0 || !this.#fits(entry, larger)) break;
      if (this.#excess(entry, larger) < excess) best = larger;
    }
    return recalledIn(this.#layout, ["alike", entry.puzzle, entry.head, keyOf(best)], () => this.#set(entry, best)!());
  }

  /** `choice.cell` is what smaller words allowed. Larger ones may not make the cells look small. */
  #withLargestCell(order: Entry[], choice: Choice): Choice | undefined {
    const { scheme, growth } = choice;
    const allFit = (cell: number): boolean => {
      const misfit = order.findIndex((entry) => !this.#fits(entry, { ...choice, cell }));
      if (misfit > 0) order.unshift(...order.splice(misfit, 1));
      return misfit < 0;
    };
    if (scheme.gridless) return allFit(0) ? choice : undefined;
    const least = Math.max(scheme.leastCell ?? 0, Math.min(choice.cell, 18 * growth));
    const most = LARGEST_CELL * growth * (this.#layout.largePrint || scheme.on === "spread" ? 1.3 : 1);
    const cells = CELLS.filter((cell) => cell >= least && cell <= most);
    const cell = allFit(cells[0]) ? cells.findLast(allFit) : undefined;
    return cell ? { ...choice, cell } : undefined;
  }

  /** Only the header's height counts, so they hold for the puzzle under another number. */
  #findingsOn(entry: Entry): Findings {
    return kept(this.#findings, entry, () =>
      recalledIn(
        this.#layout,
        ["findings", entry.puzzle, heightOf(entry.head)],
        () => ({ fits: {}, excess: {} }),
        LASTS,
      ),
    );
  }

  #fits(entry: Entry, choice: Choice): boolean {
    return (this.#findingsOn(entry).fits[keyOf(choice)] ??= this.#set(entry, choice) !== undefined);
  }

  /** By how much its pages are over their share of notes. */
  #excess(entry: Entry, choice: Choice): number {
    const layout = this.#layout;
    const area = layout.width * (choice.scheme.on === "half" ? halfOf(layout) : layout.height);
    return (this.#findingsOn(entry).excess[keyOf(choice)] ??= this.#set(entry, choice)!().reduce(
      (sum, boxes) => sum + Math.max(0, ruledArea(boxes) / area - MOST_NOTES),
      0,
    ));
  }

  #set(entry: Entry, { scheme, density, tableInRow, growth, cell }: Choice): Pages | undefined {
    const [layout, { puzzle, head }, key] = [this.#layout, entry, `${density} ${growth}`];
    const known = kept(this.#words, entry, () => new Map<string, SetWords>());
    const words = kept(known, key, () => setWords(grown(layout, growth), puzzle, head, density));
    // A staircase's labels grow only with its cells.
    const labels = scheme.gridless ? growth : layout.largePrint ? 1 : Math.min(growth, Math.max(1, cell / USUAL_CELL));
    const drawn = { ...grown(layout, labels), cell, tableInRow, rowsGrow: growth ** 2 };
    const work = scheme.set(new Arrangements(layout, puzzle, words, drawn));
    return work && (() => (scheme.on === "spread" ? (work() as Box[][]) : [work() as Box[]]));
  }
}

function waysOfKin(layout: Layout, entries: readonly Entry[]): Ways[] | undefined {
  const puzzles = entries.map(({ puzzle }) => puzzle);
  const [row, carded] = [puzzles.some(isRow), puzzles.some(hasCards)];
  const [shown, closed]: Density[][] = carded
    ? [
        ["roomy", "open"],
        ["portraits", "close"],
      ]
    : [["open"], []];
  // Only rows are solved as well without a staircase. Cards close up for its sake.
  const tableWillDo = puzzles.every(isRow) && !layout.staircase && !carded;
  const widest = (puzzle: StoredPuzzle): number =>
    recalledIn(
      layout,
      ["widest", puzzle],
      () => stairsFor(layout, puzzle).cellWithin(layout.width, layout.height) ?? 0,
    );
  const leastCell = layout.largePrint ? Math.min(LARGE_PRINT_CELL, Math.min(...puzzles.map(widest)) * 0.9) : 0;
  const paged = tableWillDo ? [PAGE_WITH_BOTH] : [PAGE_WITH_BOTH, ...PAGES_WITH_STAIRCASE];
  const pages = (densities: readonly Density[], least = leastCell): Tier[] =>
    paged.map((scheme) => [[{ ...scheme, leastCell: least }], densities]);
  const spreads = (densities: readonly Density[]): Tier[] => [
    [
      [...SPREADS_WITH_BOTH, ...(carded ? CARDS_FACING : []), RUNNING_OVER].map((scheme) => ({ ...scheme, leastCell })),
      densities,
    ],
    ...(tableWillDo ? [] : [[[SPREAD_WITH_STAIRCASE], densities] as const]),
  ];
  const alone = (scheme: Scheme, allowed = true): Tier[] => (allowed ? [[[scheme], [...shown, ...closed]]] : []);
  const shares = layout.perPage !== 1;
  const tiers = [
    ...HALVES.flatMap((scheme): Tier[] =>
      shares ? [[[{ ...scheme, leastCell: Math.max(leastCell, GOOD_CELL) }], shown]] : [],
    ),
    ...alone(HALF_WITH_TABLE, shares && tableWillDo),
    ...pages(shown),
    ...alone(PAGE_WITH_TABLE, tableWillDo),
    ...spreads(shown),
    ...pages(closed),
    ...spreads(closed),
    ...alone(PAGE_WITH_TABLE, !layout.staircase && !tableWillDo),
    ...alone(SPREAD_WITH_TABLE, !layout.staircase),
  ];
  const chooser = new Chooser(layout);
  const choice = chooser.choose(entries, tiers, [row, !row]);
  if (!choice) return undefined;
  const { on, gridless } = choice.scheme;
  return entries.map((entry): Ways => {
    const own = (): Box[][] => chooser.pagesOf(entry, choice);
    /** One that is left over, or that must fill a page before a spread, has the same to write on in more room. */
    const roomier = (more: readonly Tier[]): Box[][] | undefined => {
      const other = chooser.choose([entry], more, [choice.tableInRow]);
      return other && chooser.pagesOf(entry, other);
    };
    const pair = ([left, right = []]: Box[][]): [Box[], Box[]] => [left, right];
    if (on === "spread") return { spread: () => pair(own()), wantsSpread: false };
    if (on === "half") {
      const more = gridless ? alone(PAGE_WITH_TABLE) : pages(shown, 0);
      return { half: () => own()[0], page: () => (roomier(more) ?? own())[0], wantsSpread: false };
    }
    const more = gridless ? alone(SPREAD_WITH_TABLE) : spreads([...shown, ...closed]);
    return { page: () => own()[0], spread: () => pair(roomier(more) ?? own()), wantsSpread: false };
  });
}

/** A puzzle has no ways here if no one layout holds it and all its kin. */
export function gridWaysAlike(layout: Layout, entries: readonly Entry[]): (Ways | undefined)[] {
  // A child's page fills itself, and a thrifty booklet takes whatever is shortest.
  if (layout.children || layout.thrifty) return [];
  const kinOf = ({ puzzle }: Entry): string =>
    [puzzle.categories.length, puzzle.solution.length, puzzle.difficulty.grade, hasCards(puzzle)].join();
  const ways = new Map<Entry, Ways>();
  const sorted = entries.toSorted((a, b) => Number(kinOf(a) > kinOf(b)) - Number(kinOf(a) < kinOf(b)));
  for (const kin of stretchesOf(sorted, kinOf)) waysOfKin(layout, kin)?.forEach((each, at) => ways.set(kin[at], each));
  return entries.map((entry) => ways.get(entry));
}
