import type { StoredPuzzle } from "../../puzzle/stored.ts";
import { childWays } from "../children/page.ts";
import type { Slab } from "../page/boxes.ts";
import type { Layout } from "../page/layout.ts";
import { hasCards, type Density } from "../parts/cards.ts";
import { isRow } from "../parts/table.ts";
import type { Work, Ways } from "../parts/work.ts";
import { BETWEEN_HALVES } from "../page/flow.ts";
import { Arrangements, setWords, type Surface } from "./arrangements.ts";

/** Finds how a grid puzzle can be set by itself. */
export function gridWays(layout: Layout, puzzle: StoredPuzzle, head: readonly Slab[]): Ways {
  const childs = layout.children && !layout.clearPrint && childWays(layout, puzzle, head);
  if (childs) return childs;
  if (!hasCards(puzzle)) return waysWith(layout, puzzle, head);
  // Cards close up for the staircase's sake, but lose their lines of character only if nothing else fits.
  for (const density of ["open", "close"] as const) {
    const ways = waysWith({ ...layout, staircase: true }, puzzle, head, density);
    if (ways.page || ways.spread) return ways;
  }
  const close = waysWith(layout, puzzle, head, "close");
  return close.page || close.spread || !layout.compact ? close : waysWith(layout, puzzle, head, "bare");
}

function waysWith(layout: Layout, puzzle: StoredPuzzle, head: readonly Slab[], density?: Density): Ways {
  const set = new Arrangements(layout, puzzle, setWords(layout, puzzle, head, density));
  const row = isRow(puzzle);
  const onSpread = (...surfaces: Surface[]): Ways["spread"] => {
    for (const pointed of [true, false])
      for (const surface of surfaces) {
        const spread = set.facing(surface, pointed);
        if (spread) return spread;
      }
    return undefined;
  };
  const halfWithStaircase = set.halfOver() ?? set.halfBeside();
  if (layout.staircase) {
    const page = set.page("both", false) ?? set.page("staircase") ?? set.cornered();
    return { half: halfWithStaircase, page, spread: set.apart() ?? onSpread("both", "staircase"), wantsSpread: false };
  }
  const half = halfWithStaircase ?? (row ? set.halfWithTable() : undefined);
  const suited = set.page("both", false) ?? (row ? set.page("table") : (set.page("staircase") ?? set.cornered()));
  const suitedSpread = (): Ways["spread"] => set.apart() ?? onSpread("both", row ? "table" : "staircase");
  // What suits one page suits two, so that is worked out only if a spread is asked for.
  if (suited) return { half, page: suited, spread: () => suitedSpread()!(), wantsSpread: false };
  const [page, spread] = [set.page("table"), suitedSpread()];
  const roomy = spread ?? onSpread("table");
  return {
    half,
    page: page ?? set.page("cramped"),
    spread:
      roomy ?? onSpread("cramped") ?? (layout.compact ? (set.runningOn(true) ?? set.runningOn(false)) : undefined),
    wantsSpread: Boolean(page ? spread : roomy),
  };
}

/** A puzzle that is meant for a staircase does not give it up to fit a share of a page. */
export function gridInShare(share: Layout, puzzle: StoredPuzzle, head: readonly Slab[]): Work | undefined {
  const staircase = share.staircase || !isRow(puzzle);
  const within = (height: number): Ways => gridWays({ ...share, staircase, height }, puzzle, head);
  // Half of a page twice as deep, since only a half sets the clues beside the grid.
  return within(2 * share.height + BETWEEN_HALVES).half ?? within(share.height).page;
}
