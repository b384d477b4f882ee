// The pieces of a floor plan's pages, each measured once.
import type { StoredPlan } from "../../puzzle/plan/stored.ts";
import { say, type Phrasebook } from "../../words/language/say.ts";
import { planRules } from "../../words/plan/rules.ts";
import { describedAs, slabOf, type Box, type Slab } from "../page/boxes.ts";
import { text, type Layout } from "../page/layout.ts";
import { questionOf } from "../parts/words.ts";
import type { CardSet } from "./cards.ts";
import { personCards } from "./cast.ts";
import { describePlan } from "./describe.ts";
import { legendFor } from "./legend.ts";
import { cellWithin, keyHeightOf, leastCellOf, planBox, roomOfPlan, type PlanRoom } from "./picture.ts";

/** A cell of 30 mm is as large as a plan has use for. */
const LARGEST_CELL = 85.5;

/** After a guide, a page repeats only the first rule and gives those of its own case. */
export function smallPrintOf(puzzle: StoredPlan, phrasebook: Phrasebook, guided = false): string {
  const all = planRules(puzzle, phrasebook);
  const rules = guided ? new Set([...all.slice(0, 1), ...planRules(puzzle, phrasebook, { guided })]) : all;
  return [...rules].join(say(phrasebook, "steps.space"));
}

export class PlanSetter {
  readonly layout: Layout;
  readonly puzzle: StoredPlan;
  readonly cast: CardSet;
  readonly story: readonly Slab[];
  readonly rules: readonly Slab[];
  readonly legend: ReturnType<typeof legendFor>;
  readonly leastCell: number;
  /** What is kept free under the plan for a key to its areas. */
  keyHeight = 0;

  constructor(layout: Layout, puzzle: StoredPlan, leastCell = leastCellOf(layout)) {
    const rules = smallPrintOf(puzzle, layout.language, layout.guided);
    [this.layout, this.puzzle, this.leastCell] = [layout, puzzle, leastCell];
    this.cast = personCards(puzzle);
    this.story = puzzle.intro ? [slabOf([text(layout, "body", puzzle.intro)], 9)] : [];
    this.rules = rules ? [slabOf([text(layout, "label", rules)], puzzle.intro ? 4.5 : 9)] : [];
    this.legend = legendFor(layout, puzzle.plan);
  }

  question(width = this.layout.width): Slab[] {
    return questionOf(this.layout, this.puzzle, width);
  }

  /** The largest cell that fits, unless that is too small to write in. */
  cellIn(width: number, height: number): number | undefined {
    const cell = cellWithin(this.layout, this.puzzle.plan, { width, height: height - this.keyHeight }, LARGEST_CELL);
    return cell >= this.leastCell - 0.02 ? cell : undefined;
  }

  roomAt(cell: number): PlanRoom {
    const { width, height } = roomOfPlan(this.layout, this.puzzle.plan, cell);
    return { width, height: height + this.keyHeight };
  }

  /** Only placing the areas' names shows whether they need a key. If they do, the search is made again with room for it. */
  settled<T extends { readonly cell: number }>(search: () => T | undefined): T | undefined {
    for (this.keyHeight = 0; ;) {
      const found = search();
      const needed = found ? keyHeightOf(this.layout, this.puzzle.plan, found.cell) : 0;
      if (needed <= this.keyHeight + 0.01) return found;
      this.keyHeight = needed;
    }
  }

  plan(cell: number): Box[] {
    const box = planBox(this.layout, this.puzzle.plan, cell);
    return [box, describedAs(describePlan(this.puzzle.plan, this.layout.language), box)];
  }
}
