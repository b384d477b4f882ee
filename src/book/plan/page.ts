// A floor plan's case on one page.
import { bottomOf, heightOf, moved, stacked, type Box, type Slab } from "../page/boxes.ts";
import { GAP, notes, type Work } from "../parts/work.ts";
import { BETWEEN_CARDS, CARD_SIZES, cardRows, leastCardWidth, listedCast, type CardSize } from "./cards.ts";
import type { PlanSetter } from "./setter.ts";
import type { Layout } from "../page/layout.ts";

/** One way to set it, with the cell that the plan then has. */
export interface PlanSetting {
  readonly cell: number;
  readonly draw: Work;
}

/** A plan with its legend. */
export interface PlanBlock extends PlanSetting {
  readonly height: number;
}

const UNDER_PLAN = 7.5;
/** With a cell of 18 mm, room is better spent on the cards. */
const AMPLE_CELL = 51;
/** Larger cards are worth a plan that is this share of the largest. */
const NEARLY = 0.9;

/** Such a page has room for a plan beside a card, or for two cards with large portraits. */
export const isWide = ({ width, types }: Layout): boolean => width >= types.body.size * 42;

function legendUnder(setter: PlanSetter, width: number, height: number, roomy: boolean): PlanBlock | undefined {
  const legend = setter.legend(width, roomy);
  const below = legend.height && legend.height + UNDER_PLAN;
  const cell = setter.cellIn(width, height - below);
  if (!cell) return undefined;
  const room = setter.roomAt(cell);
  const x = setter.layout.clearPrint ? 0 : (width - room.width) / 2;
  const draw: Work = () => [...moved(setter.plan(cell), x, 0), ...moved(legend.draw(), 0, room.height + UNDER_PLAN)];
  return { cell, height: room.height + below, draw };
}

export function legendBeside(setter: PlanSetter, width: number, height: number): PlanBlock | undefined {
  const cell = setter.cellIn(width - GAP - setter.layout.types.label.size * 11, height);
  if (!cell) return undefined;
  const room = setter.roomAt(cell);
  const x = room.width + GAP;
  const legend = [true, false].map((roomy) => setter.legend(width - x, roomy)).find((one) => one.height <= height - 3);
  if (!legend) return undefined;
  const tall = Math.max(room.height, legend.height);
  const draw: Work = () => [...setter.plan(cell), ...moved(legend.draw(), x, Math.max(0, tall - legend.height - 3))];
  return { cell, height: tall, draw };
}

/** The plan as large as a room allows, with its legend under it or beside it. */
export function planBlock(setter: PlanSetter, width: number, height: number): PlanBlock | undefined {
  const blocks = [
    legendUnder(setter, width, height, true),
    legendUnder(setter, width, height, false),
    legendBeside(setter, width, height),
  ];
  const largest = Math.max(...blocks.map((block) => block?.cell ?? 0));
  return blocks.find((block) => block && block.cell >= largest * 0.98);
}

/** Ruled lines from `top` down, over no more than a third of the page. */
export function notesUnder({ layout }: PlanSetter, top: number, height: number, width = layout.width): Box[] {
  const room = Math.min(height - top - 6, layout.height / 3);
  return moved(notes({ ...layout, width }, room), 0, top + 6);
}

/** The cards down the right, and at the left the plan, its legend and the question. */
function cardsBeside(setter: PlanSetter, height: number, size: CardSize, wider: number): PlanSetting | undefined {
  const { layout, cast } = setter;
  const column = leastCardWidth(layout, size) * wider;
  const width = layout.width - column - GAP;
  if (width < layout.width / 2) return undefined;
  const question = setter.question(width);
  const block = planBlock(setter, width, height - (heightOf(question) && heightOf(question) + GAP));
  const cards = block && cardRows(layout, cast, size, column, 1);
  if (!cards || cards.height > height) return undefined;
  const draw: Work = () => {
    const [asked, column] = [stacked(question, block.height + GAP), stacked(cards.rows(height), 0, width + GAP)];
    return [
      ...block.draw(),
      ...column,
      ...asked,
      ...notesUnder(setter, Math.max(block.height, bottomOf(asked)), height, width),
    ];
  };
  return { cell: block.cell, draw };
}

/** The plan, then the cards or the list that stands for them, then the question. */
function cardsUnder(
  setter: PlanSetter,
  height: number,
  least: number,
  slabsIn: (room: number) => Slab[],
): PlanSetting | undefined {
  const question = setter.question();
  const room = height - UNDER_PLAN * 1.5 - (heightOf(question) && heightOf(question) + question[0].above!);
  const block = planBlock(setter, setter.layout.width, room - least);
  if (!block) return undefined;
  const draw: Work = () => {
    const rest = stacked([...slabsIn(room - block.height), ...question], block.height + UNDER_PLAN * 1.5);
    return [...block.draw(), ...rest, ...notesUnder(setter, bottomOf(rest), height)];
  };
  return { cell: block.cell, draw };
}

/** The most cards of a size that stand side by side, and then as few as keep the rows the same. */
export function cardsAcross({ layout, cast }: PlanSetter, size: CardSize): number {
  const most = Math.max(1, Math.floor((layout.width + BETWEEN_CARDS) / (leastCardWidth(layout, size) + BETWEEN_CARDS)));
  const count = cast.cards.length + Math.sign(cast.forAll.length);
  return Math.ceil(count / Math.ceil(count / most));
}

/** The case under `top`, on the rest of a page. `listed` allows it to do without cards if it must. */
export function onOnePage(setter: PlanSetter, top: readonly Slab[], listed = false): PlanSetting | undefined {
  const { layout, cast } = setter;
  const y = heightOf(top) + UNDER_PLAN * 1.5;
  const height = layout.height - y;
  const found = setter.settled(() => {
    const beside = CARD_SIZES.flatMap(
      (size) =>
        [1, 1.15, 1.35].reduce<PlanSetting | undefined>(
          (one, wider) => one ?? cardsBeside(setter, height, size, wider),
          undefined,
        ) ?? [],
    );
    const under = CARD_SIZES.flatMap((size) => {
      const cards = cardRows(layout, cast, size, layout.width, cardsAcross(setter, size));
      return cardsUnder(setter, height, cards.height, cards.rows) ?? [];
    });
    // One arrangement comes first on each trim, so that a book's pages look alike.
    const settings = isWide(layout) ? [...beside, ...under] : [...under, ...beside];
    const enough = Math.min(AMPLE_CELL, NEARLY * Math.max(...settings.map(({ cell }) => cell)));
    const chosen = settings.find(({ cell }) => cell >= enough);
    if (chosen || !listed) return chosen;
    const list = listedCast(layout, cast);
    return cardsUnder(setter, height, heightOf(list), () => list);
  });
  return found && { cell: found.cell, draw: () => [...stacked(top), ...moved(found.draw(), 0, y)] };
}
