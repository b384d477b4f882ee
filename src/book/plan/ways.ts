import { InputError } from "../../base/errors.ts";
import { planOutline } from "../../puzzle/plan/outline.ts";
import type { StoredPlan } from "../../puzzle/plan/stored.ts";
import { USUAL_WIDTH, layoutAt, widthFor, type Column, type CuttingBody, type CuttingParts } from "../cutting.ts";
import { slabOf, stacked, type Slab } from "../page/boxes.ts";
import type { Layout } from "../page/layout.ts";
import type { Ways, Work } from "../parts/work.ts";
import { MM } from "../trims.ts";
import { CARD_SIZES, cardRows } from "./cards.ts";
import { cardsAcross, legendBeside, onOnePage, planBlock, type PlanBlock } from "./page.ts";
import { sidesOfPlan } from "./picture.ts";
import { PlanSetter } from "./setter.ts";
import { onSpread } from "./spread.ts";

/** A book gives a plan two pages if one would leave its cells less than this much over the least. */
const COMFORTABLE = 1.2;

/** A second page must make them at least this much larger. */
const WORTH_A_PAGE = 1.1;

function pageOf(setter: PlanSetter, head: readonly Slab[]): ReturnType<typeof onOnePage> {
  const { story, rules, layout } = setter;
  return onOnePage(setter, [...head, ...story, ...rules], layout.alone || layout.thrifty);
}

export function planWays(layout: Layout, puzzle: StoredPlan, head: readonly Slab[]): Ways {
  const setter = new PlanSetter(layout, puzzle);
  const [page, spread] = [pageOf(setter, head), onSpread(setter, head)];
  const gains = spread && (!page || spread.cell > page.cell * WORTH_A_PAGE);
  const cramped = !page || page.cell < setter.leastCell * COMFORTABLE;
  return {
    page: page?.draw,
    spread: spread?.draw,
    wantsSpread: Boolean(gains) && cramped,
    kin: gains ? planOutline.size(puzzle) : undefined,
  };
}

export const planInShare = (share: Layout, puzzle: StoredPlan, head: readonly Slab[]): Work | undefined =>
  pageOf(new PlanSetter(share, puzzle), head)?.draw;

/** A cutting has no page to fill, so its cells stop at 15 mm. */
const CUTTING_CELL = 42;

export function planCutting(
  column: Column,
  puzzle: StoredPlan,
  asked: number | undefined,
  parts: CuttingParts,
): CuttingBody {
  const { rows } = sidesOfPlan(puzzle.plan);
  const blockIn = (setter: PlanSetter): PlanBlock | undefined => {
    const { width, types } = setter.layout;
    const height = (): number => rows * CUTTING_CELL + types.label.size * 2.5 + setter.keyHeight;
    return setter.settled(() => {
      const beside = legendBeside(setter, width, height());
      return beside && beside.cell >= setter.leastCell * COMFORTABLE
        ? beside
        : planBlock(setter, width, height() + setter.legend(width, true).height);
    });
  };
  const setter = new PlanSetter(layoutAt(column, asked ?? USUAL_WIDTH), puzzle);
  const [{ layout, cast }, block] = [setter, blockIn(setter)];
  if (!block)
    throw new InputError(
      `At ${Math.round(layout.trim.width / MM)} mm wide, the plan of "${puzzle.title}" would have cells too small to write in.`,
      `Give --width ${widthFor(column, layout.trim.width, (within) => blockIn(new PlanSetter(within, puzzle)))}mm.`,
    );
  const size = CARD_SIZES.findLast(({ line }) => line)!;
  const cards = cardRows(layout, cast, size, layout.width, cardsAcross(setter, size));
  const below = parts === "grid" ? [] : [slabOf(stacked([...cards.rows(), ...setter.question()]))];
  return { layout, words: [...setter.story, ...setter.rules], work: [slabOf(block.draw()), ...below] };
}
